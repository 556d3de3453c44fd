// For tests alone: small workbooks, documents and presentations from literals.
import { address } from '../../formats/office/references';
import type { TestFile } from '../../testing';
import { flatOdf, ooxml, RELATIONSHIPS } from '../../testing-lenses';

type Typed = string | number | null;

/** A text that opens with `=` is a formula with no stored result. */
export type TestCell = Typed | { is: Typed; stored?: number; look?: keyof typeof CELL_STYLES };

const CELL_STYLES = { red: 1, pink: 2, green: 3, bold: 4, white: 5, euros: 6, eurosAfter: 7, dollars: 8 };

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const fill = (hex: string): string =>
  `<fill><patternFill patternType="solid"><fgColor rgb="${hex}"/></patternFill></fill>`;
const font = (more = ''): string => `<font><name val="Arial"/><sz val="10"/>${more}</font>`;
const code = (id: number, text: string): string => `<numFmt numFmtId="${id}" formatCode="${text}"/>`;

const STYLES = `<styleSheet><numFmts>${code(164, '€#,##0.00')}${code(165, '0.00 €')}${code(166, '$0.00')}</numFmts>
<fonts>${font()}${font('<b/>')}${font('<color rgb="FFFFFF"/>')}</fonts><fills><fill/>${['FF0000', 'FFC7CE', '00A933'].map(fill).join('')}</fills>
<cellXfs><xf/><xf fillId="1"/><xf fillId="2"/><xf fillId="3"/><xf fontId="1"/><xf fontId="2"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs>
<dxfs><dxf><fill><patternFill><bgColor rgb="C9211E"/></patternFill></fill></dxf></dxfs></styleSheet>`;

function cellXml(cell: TestCell, name: string): string {
  const { is, stored, look } =
    typeof cell === 'object' && cell ? cell : { is: cell, stored: undefined, look: undefined };
  const start = `<c r="${name}" s="${look ? CELL_STYLES[look] : 0}"`;
  if (typeof is !== 'string') return is === null ? '' : `${start}><v>${is}</v></c>`;
  if (is.startsWith('=')) return `${start}><f>${escaped(is.slice(1))}</f><v>${stored ?? ''}</v></c>`;
  return `${start} t="inlineStr"><is><t>${escaped(is)}</t></is></c>`;
}

/** `rules` is more XML for the first sheet. */
export function book(sheets: Record<string, TestCell[][]>, rules = ''): TestFile {
  const names = Object.keys(sheets);
  const parts = names.map((name, i) => {
    const rows = sheets[name]!.map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((it, column) => cellXml(it, address(row, column))).join('')}</row>`,
    );
    return [
      `sheet${i}`,
      `<worksheet><sheetData>${rows.join('')}</sheetData>${i === 0 ? rules : ''}</worksheet>`,
    ];
  });
  const listed = names.map((name, i) => `<sheet name="${name}" r:id="sheet${i}"/>`).join('');
  return ooxml(
    'xl/workbook.xml',
    `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${listed}</sheets></workbook>`,
    { styles: STYLES, ...Object.fromEntries(parts) },
  );
}

/** A rule that makes cells red. */
export function redRule(range: string, formula: string): string {
  return `<conditionalFormatting sqref="${range}"><cfRule type="expression" priority="1" dxfId="0"><formula>${escaped(formula)}</formula></cfRule></conditionalFormatting>`;
}

const TEXT_STYLES = {
  bold: 'fo:font-weight="bold"',
  large: 'fo:font-size="20pt" fo:font-weight="bold"',
  navy: 'fo:color="#000080"',
  blue: 'fo:color="#2a6099"',
  red: 'fo:color="#ff0000"',
  white: 'fo:color="#ffffff"',
};

const ODF_STYLES = `<office:automatic-styles>${Object.entries(TEXT_STYLES)
  .flatMap(([name, look]) =>
    ['paragraph', 'text'].map(
      (family) =>
        `<style:style style:name="${name}" style:family="${family}"><style:text-properties ${look}/></style:style>`,
    ),
  )
  .join('')}${['#cce5ff', '#729fcf', '#ffcccc']
  .map(
    (hex) =>
      `<style:style style:name="${hex}" style:family="drawing-page"><style:drawing-page-properties draw:fill="solid" draw:fill-color="${hex}"/></style:style>`,
  )
  .join(
    '',
  )}<style:page-layout style:name="size"><style:page-layout-properties fo:page-width="28cm" fo:page-height="16cm"/></style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="plain" style:page-layout-name="size"/></office:master-styles>`;

/** `# ` opens a heading, `- ` a bullet, `red| ` names a style, and `*stars*` are bold. A list of rows is a table. */
function blockXml(block: string | string[][]): string {
  if (typeof block !== 'string')
    return `<table:table>${block.map((row) => `<table:table-row>${row.map((it) => `<table:table-cell>${blockXml(it)}</table:table-cell>`).join('')}</table:table-row>`).join('')}</table:table>`;
  if (block.startsWith('- '))
    return `<text:list><text:list-item>${blockXml(block.slice(2))}</text:list-item></text:list>`;
  const [, hash, style, text = ''] = /^(# )?(?:(\w+)\| )?(.*)$/.exec(block)!;
  const tag = hash ? 'text:h' : 'text:p';
  return `<${tag}${style ? ` text:style-name="${style}"` : ''}>${escaped(text).replace(/\*(.+?)\*/g, '<text:span text:style-name="bold">$1</text:span>')}</${tag}>`;
}

export function text(...blocks: (string | string[][])[]): TestFile {
  return flatOdf('text', blocks.map(blockXml).join(''), ODF_STYLES);
}

export interface TestSlide {
  title?: string;
  body?: string[];
  background?: string;
  /** x, y, width and height in centimetres. */
  picture?: number[];
}

export function deck(...slides: TestSlide[]): TestFile {
  const frame = ([x, y, width, height]: number[], inner: string, role?: string): string =>
    `<draw:frame svg:x="${x}cm" svg:y="${y}cm" svg:width="${width}cm" svg:height="${height}cm"${role ? ` presentation:class="${role}"` : ''}>${inner}</draw:frame>`;
  const box = (lines: string[]): string => `<draw:text-box>${lines.map(blockXml).join('')}</draw:text-box>`;
  const pages = slides.map(({ title, body, background = '', picture }) =>
    [
      `<draw:page draw:master-page-name="plain" draw:style-name="${background}">`,
      title && frame([1, 1, 18, 2], box([title]), 'title'),
      body && frame([1, 4, 14, 10], box(body), 'outline'),
      picture && frame(picture, '<draw:image xlink:href="logo.png"/>'),
      '</draw:page>',
    ].join(''),
  );
  return flatOdf('presentation', pages.join(''), ODF_STYLES);
}
