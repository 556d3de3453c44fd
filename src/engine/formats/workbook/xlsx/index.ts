import type { ParsedFile, XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { ifSet, numberOf } from '../../compact';
import type { Unmodelled } from '../../office/model';
import { normalFormula, plainRange } from '../../office/references';
import { visible } from '../../office/text';
import { at, attributesAt, find, findAll, flag, textIn } from '../../office/xml';
import { readChart } from '../../office/ooxml/chart';
import { openOoxml, type Part } from '../../office/ooxml/package';
import { Grid } from '../grid';
import type { DefinedName, Sheet, Workbook } from '../model';
import { finishSheet, finishWorkbook, frozenAt } from '../sheet';
import { readColumns, readRows, stringOf, type Book } from './cells';
import { readPage } from './page';
import { readPivot } from './pivots';
import { readConditionalFormats, readValidations } from './rules';
import { XlsxStyles } from './styles';

export function readXlsx(file: ParsedFile): Workbook {
  const { main, properties, macros, written_by } = openOoxml(file);
  const book: Book = {
    styles: new XlsxStyles(main),
    strings: childElements(main.related('sharedStrings')[0]?.root, 'si'),
    epoch: flag(attributesAt(main.root, 'workbookPr').date1904) ? 1904 : 1900,
  };
  const listed = childElements(at(main.root, 'sheets'));
  const names = childElements(at(main.root, 'definedNames')).map((element): DefinedName => ({
    name: element.attributes.name ?? '',
    refers_to: normalFormula(wholeText(element)),
    sheet: listed[Number(element.attributes.localSheetId)]?.attributes.name,
  }));
  const sheets = listed.map(({ attributes: { name = '', state = 'visible', 'r:id': id } }) => {
    const part = main.follow(id);
    if (!part) throw new Error(`${file.name} lacks its sheet ${name}`);
    const builtIn = (kind: string): string[] | undefined =>
      ifSet(
        names.find((it) => it.sheet === name && it.name === `_xlnm.${kind}`),
        localRanges,
      );
    const sheet = readSheet(part, book);
    const page = {
      ...sheet.page,
      print_area: builtIn('Print_Area')?.join(' '),
      repeated: builtIn('Print_Titles')?.sort(),
    };
    return finishSheet({ name, hidden: state !== 'visible', ...sheet, page });
  });
  return finishWorkbook({
    sheets,
    default_font: book.styles.defaultFont,
    names: names.filter((it) => !it.name.startsWith('_xl')),
    protected: flag(attributesAt(main.root, 'workbookProtection').lockStructure),
    properties,
    written_by,
    objects: macros,
  });
}

function localRanges({ refers_to }: DefinedName): string[] {
  return plainRange(refers_to.replace(/('(?:[^']|'')*'|[^,!']*)!/g, '')).split(',');
}

function readSheet(part: Part, book: Book): Omit<Sheet, 'name'> {
  const root = part.readOnce();
  const grid = new Grid();
  readColumns(root, book, grid);
  readRows(root, book, grid);
  readAnnotations(part, root, grid);
  const view = at(root, 'sheetViews', 'sheetView');
  const { state, xSplit, ySplit } = attributesAt(view, 'pane');
  const tables = part.related('table').map((it) => it.root);
  const drawings = part.related('drawing');
  return {
    ...grid.finish(),
    protected: flag(attributesAt(root, 'sheetProtection').sheet),
    tab_color: book.styles.color(at(root, 'sheetPr', 'tabColor')),
    grid_hidden: flag(attributesAt(view).showGridLines) === false,
    merges: childElements(at(root, 'mergeCells')).map((it) => plainRange(it.attributes.ref ?? '')),
    frozen: state?.startsWith('frozen') ? frozenAt(numberOf(ySplit), numberOf(xSplit)) : undefined,
    filter: [root, ...tables]
      .map((it) => ifSet(attributesAt(it, 'autoFilter').ref, plainRange))
      .find(Boolean),
    validations: readValidations(root),
    conditional_formats: readConditionalFormats(root, book.styles),
    charts: drawings.flatMap((drawing) =>
      findAll(drawing.root, 'chart').map((it) => readChart(drawing.follow(it.attributes['r:id']), 'ranges')),
    ),
    pivots: part.related('pivotTable').map(readPivot),
    page: readPage(root),
    objects: [
      ...drawings.flatMap(readDrawn),
      ...tables.map(({ attributes }) => ({
        kind: 'table',
        name: attributes.displayName,
        content: attributes.ref,
      })),
      ...findAll(at(root, 'oleObjects'), 'oleObject').map(() => ({ kind: 'object' })),
      ...findAll(at(root, 'controls'), 'control').map(() => ({ kind: 'control' })),
      ...findAll(at(root, 'extLst'), 'sparkline').map((it) => ({
        kind: 'sparkline',
        content: childElements(it).map(wholeText).join(' in '),
      })),
    ],
  };
}

function readAnnotations(part: Part, root: XmlElement, grid: Grid): void {
  for (const comment of findAll(part.related('comments')[0]?.root, 'comment')) {
    grid.annotate(comment.attributes.ref ?? 'A1', { comment: stringOf(at(comment, 'text')) });
  }
  for (const { attributes } of childElements(at(root, 'hyperlinks'))) {
    const link =
      (part.target(attributes['r:id']) ?? '') + (attributes.location ? `#${attributes.location}` : '');
    grid.annotate(attributes.ref ?? 'A1', visible({ link }));
  }
}

function readDrawn(drawing: Part): Unmodelled[] {
  return findAll(drawing.root, 'pic', 'sp', 'cxnSp').map((element) => {
    if (element.name === 'pic')
      return { kind: 'image', content: drawing.contentOf(find(element, 'blip')?.attributes['r:embed']) };
    const lines = findAll(element, 'p').map((line) => textIn(line, 't'));
    return { kind: 'shape', content: lines.join('\n') || undefined };
  });
}
