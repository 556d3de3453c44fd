import { describe, expect, it } from 'vitest';
import { flatOdf, ooxml, RELATIONSHIPS, seen, seenAt } from '../../testing-lenses';
import { fromOdfFormula, normalFormula, shiftFormula } from '../office/references';
import type { Sheet, Workbook } from './model';
import { normalNumberFormat } from './number-format';

function xlsx(sheet: string, parts: Record<string, string> = {}, settings = ''): Sheet {
  const book = `<workbook xmlns:r="${RELATIONSHIPS}">${settings}<sheets><sheet name="S" r:id="worksheet"/></sheets></workbook>`;
  return seen<Workbook>('a.xlsx', ooxml('xl/workbook.xml', book, { worksheet: sheet, ...parts })).sheets[0]!;
}

function rows(xml: string): string {
  return `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
}

function ods(table: string, head = ''): Sheet {
  return seen<Workbook>(
    'a.fods',
    flatOdf('spreadsheet', `<table:table table:name="S">${table}</table:table>`, head),
  ).sheets[0]!;
}

describe('a workbook with many features', () => {
  const book = seenAt<Workbook>('fixtures/office/book.xlsx');
  const [sales, plan, old] = book.sheets;

  it('has typed values with their formats', () => {
    expect(sales!.cells.D2).toEqual({ value: 42, formula: '=B2*C2', number_format: '$#,##0.00' });
    expect(sales!.cells.E2).toEqual({ value: '2026-09-02', type: 'date', number_format: 'yyyy-mm-dd' });
    expect(sales!.cells.A1).toMatchObject({
      bold: true,
      fill: '#dee6ef',
      borders: { bottom: 'medium' },
      align: 'center',
      wrap: true,
    });
    expect(plan!.cells).toMatchObject({
      B2: { value: true },
      D2: { value: '09:30:00', type: 'time' },
      E2: { value: '#DIV/0!', type: 'error' },
      A3: { value: 'Prune in February', spans: [{ text: 'February', bold: true }] },
      C3: { link: 'https://example.org/' },
      A5: { array: 'A5:A6' },
      B5: { fill: '#ffff00' },
    });
  });

  it('has the layout of each sheet', () => {
    expect(sales).toMatchObject({ frozen: { rows: 1, columns: 1 }, filter: 'A1:E5', tab_color: '#00b050' });
    expect(sales!.rows).toEqual({ 1: { height: 30 }, 8: { hidden: true } });
    expect(sales!.page).toEqual({
      orientation: 'landscape',
      fit: { wide: 1, tall: 0 },
      header: 'Orchard||Page {page}',
      margin_left: 50,
      margin_right: 50,
      print_area: 'A1:E6',
      repeated: ['1:1'],
    });
    expect(plan).toMatchObject({
      merges: ['A1:C1'],
      rows: { 9: { fill: '#eeeeee' } },
      columns: { P: { fill: '#ddffdd' } },
    });
    expect(old!.hidden).toBe(true);
  });

  it('has its rules, charts, names, comments and pictures', () => {
    expect(sales!.validations![1]).toMatchObject({
      range: 'B2:B5',
      type: 'whole',
      operator: 'between',
      formulas: ['0', '99'],
    });
    expect(sales!.conditional_formats!.map((rule) => rule.type)).toEqual([
      'formula',
      'value',
      'color scale',
      'data bar',
      'duplicate',
    ]);
    expect(sales!.charts![0]).toMatchObject({
      type: 'column',
      title: 'Boxes sold',
      series: [{ values: 'Sales!B2:B5' }],
    });
    expect(book.names).toEqual([{ name: 'Boxes', refers_to: 'Sales!$B$2:$B$5' }]);
    expect(sales!.cells.B3!.comment).toBe('Two were bruised');
    expect(plan!.objects).toEqual([{ kind: 'image', content: 'e7e595083354' }]);
  });

  it('reads alike as Gnumeric saves it', () => {
    const [first, second] = seenAt<Workbook>('fixtures/office/other/book.gnumeric').sheets;
    for (const cell of ['A1', 'B3', 'C2', 'E2'])
      expect(first!.cells[cell]).toMatchObject(sales!.cells[cell]!);
    expect(first!.cells.D6!.formula).toBe('=SUM(D2:D5)');
    expect(first).toMatchObject({
      frozen: sales!.frozen,
      validations: sales!.validations,
      filter: sales!.filter,
    });
    expect(first!.charts![0]).toEqual(sales!.charts![0]);
    expect(second!.objects).toEqual(plan!.objects);
    expect(second!.cells.A3!.spans!.at(-1)).toMatchObject({ text: 'February', bold: true });
  });
});

it('reads a pivot table', () => {
  expect(seenAt<Workbook>('fixtures/office/libreoffice/pivot.xlsx').sheets[1]!.pivots).toEqual([
    {
      range: 'A1:C4',
      source: 'Data!A1:C3',
      rows: ['Fruit'],
      columns: ['Field'],
      values: [{ field: 'Boxes', function: 'average' }],
    },
  ]);
});

describe('xlsx', () => {
  it('reads inline strings, cells without addresses, and prefixed names', () => {
    const sheet =
      '<x:worksheet xmlns:x="urn:x"><x:sheetData><x:row><x:c t="inlineStr"><x:is><x:t>a_x000A_b</x:t></x:is></x:c><x:c><x:v>37.450000000000003</x:v></x:c></x:row></x:sheetData></x:worksheet>';
    expect(xlsx(sheet).cells).toEqual({ A1: { value: 'a\nb' }, B1: { value: 37.45 } });
  });

  it('spells out shared formulas', () => {
    const { cells } = xlsx(
      rows(
        '<row r="1"><c r="B1"><f t="shared" si="0">A1*$A$1</f></c></row><row r="3"><c r="C3"><f t="shared" si="0"/></c></row>',
      ),
    );
    expect(cells.C3).toEqual({ formula: '=B3*$A$1' });
  });

  it('counts days from 1904 when the workbook says so', () => {
    const styles = '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>';
    const sheet = rows('<row><c><v>366</v></c></row>');
    expect(xlsx(sheet, { styles }, '<workbookPr date1904="1"/>').cells.A1!.value).toBe('1905-01-01');
    expect(xlsx(sheet, { styles }).cells.A1!.value).toBe('1900-12-31');
  });

  it('resolves a theme colour with its tint', () => {
    const theme =
      '<theme><themeElements><clrScheme><accent1><srgbClr val="4472C4"/></accent1></clrScheme></themeElements></theme>';
    const styles =
      '<styleSheet><fills><fill><patternFill patternType="solid"><fgColor theme="4" tint="-0.5"/></patternFill></fill></fills><cellXfs><xf fillId="0"/></cellXfs></styleSheet>';
    expect(xlsx(rows('<row><c><v>1</v></c></row>'), { theme, styles }).cells.A1!.fill).toBe('#203864');
  });

  it('leaves out a result that changes by itself', () => {
    expect(xlsx(rows('<row><c><f>today()</f><v>46000</v></c></row>')).cells.A1).toEqual({
      formula: '=TODAY()',
    });
  });

  it('refuses a damaged sheet', () => {
    expect(() => xlsx('<worksheet><sheetData>')).toThrow('xl/worksheet.xml is not well-formed XML');
    expect(() => xlsx(rows('<row><c t="s"><v>3</v></c></row>'))).toThrow('shared string 3');
  });
});

describe('ods', () => {
  const row = (repeat: number, cells: string): string =>
    `<table:table-row table:number-rows-repeated="${repeat}">${cells}</table:table-row>`;
  const cell = (repeat: number, rest = ''): string =>
    `<table:table-cell table:number-columns-repeated="${repeat}" ${rest}/>`;
  const seven = 'office:value-type="float" office:value="7"';

  it('spells out repeated values, and skips repeated blanks', () => {
    const { cells } = ods(row(1_000_000, cell(16_384)) + row(2, cell(26) + cell(2, seven)));
    expect(Object.keys(cells)).toEqual(['AA1000001', 'AB1000001', 'AA1000002', 'AB1000002']);
  });

  it('states the fill of a whole sheet once', () => {
    const head =
      '<office:automatic-styles><style:style style:name="c" style:family="table-cell"><style:table-cell-properties fo:background-color="#FFFF00"/></style:style></office:automatic-styles>';
    expect(ods(row(1_048_576, cell(16_384, 'table:style-name="c"')), head)).toEqual({
      name: 'S',
      cells: {},
      fill: '#ffff00',
      page: expect.anything(),
    });
  });

  it('refuses more repeated values than it can hold', () => {
    expect(() => ods(row(1_048_576, cell(16_384, seven)))).toThrow('more than 10000000 cells');
  });

  it('reads frozen panes, but not a split that is only a view', () => {
    const settings = (mode: number): string =>
      `<office:settings><config:config-item-map-named><config:config-item-map-entry config:name="S"><config:config-item config:name="VerticalSplitMode">${mode}</config:config-item><config:config-item config:name="VerticalSplitPosition">3</config:config-item></config:config-item-map-entry></config:config-item-map-named></office:settings>`;
    expect(ods('', settings(2)).frozen).toEqual({ rows: 3, columns: 0 });
    expect(ods('', settings(1)).frozen).toBeUndefined();
  });
});

it.each([
  ['of:=SUM([.A1:.B2];[$Data.$C$3])', 'SUM(A1:B2,Data!$C$3)'],
  ['of:=[$\'Q1. plan\'.A1]&"[.A1];"', '\'Q1. plan\'!A1&"[.A1];"'],
  ['of:=COM.MICROSOFT.CONCAT([.A1:.A1048576]; TRUE())', 'CONCAT(A:A,TRUE)'],
])('reads the formula %s', (stored, formula) => {
  expect(fromOdfFormula(stored)).toBe(formula);
});

it('spells a formula one way, and leaves its strings alone', () => {
  expect(normalFormula('= _xlfn.concat( \'Data\'!A1 , "a , b" )')).toBe('CONCAT(Data!A1,"a , b")');
  expect(shiftFormula('LOG10(A1)+Q1!$B2+SUM(C:C)&"A1"', 1, 1)).toBe('LOG10(B2)+Q1!$B3+SUM(D:D)&"A1"');
});

it.each([
  ['\\$#,##0.00', '"$"#,##0.00', '[$$-409]#,##0.00'],
  ['yyyy\\-mm\\-dd', 'YYYY-MM-DD', '[$-809]yyyy-mm-dd;@'],
  ['0" kg"', '0\\ "kg"', '0 \\k\\g'],
])('takes %s, %s and %s for one number format', (...codes) => {
  expect(new Set(codes.map(normalNumberFormat)).size).toBe(1);
});
