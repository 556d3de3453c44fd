// What LibreOffice rewrites the first time that it saves another program's file. Each rule was seen in real files.
import { isObject, type Json, type JsonObject } from '../../base/json-value';
import { lookUp } from '../compact';
import { areaOf, holdsCell } from '../workbook/ranges';
import type { Sheet } from '../workbook/model';

/** One field, as another program wrote it and as LibreOffice saved it. */
export interface Rewrite {
  /** The names on the way to the field, the field's own first. */
  names: readonly string[];
  before: Json | undefined;
  after: Json | undefined;
  /** The records on the way to the field in each file, the nearest first. */
  written: readonly JsonObject[];
  saved: readonly JsonObject[];
}

type Test = (rewrite: Rewrite) => boolean;

/** Two saves by one version of LibreOffice are compared strictly. */
export function mayDrift(first: { written_by?: Json }, second: { written_by?: Json }): boolean {
  return first.written_by === undefined || first.written_by !== second.written_by;
}

const isFilledIn: Test = ({ before }) => before === undefined;
const isDropped: Test = ({ after }) => after === undefined;
const onSlide: Test = ({ names }) => names.includes('shapes');
const inSlideTable: Test = ({ names }) => names.includes('shapes') && names.includes('cells');
const inSheet: Test = ({ names }) => names.includes('sheets');
const within =
  (gap: number): Test =>
  ({ before, after }) =>
    Math.abs(Number(before) - Number(after)) <= gap;
const all =
  (...tests: Test[]): Test =>
  (rewrite) =>
    tests.every((test) => test(rewrite));
const either =
  (...tests: Test[]): Test =>
  (rewrite) =>
    tests.some((test) => test(rewrite));

/** A theme's tints are worked out a little differently. A gradient has two colours. */
const isSameShade: Test = ({ before, after }) => {
  const [first, second] = [before, after].map((it) => String(it).split(/#(..)(..)(..)/));
  const isChannel = (i: number): boolean => i % 4 !== 0;
  return (
    first!.length === second!.length &&
    first!.every((it, i) =>
      isChannel(i) ? Math.abs(parseInt(it, 16) - parseInt(second![i]!, 16)) <= 3 : it === second![i],
    )
  );
};

/** A box that fits its text shrinks or grows about one of its edges, or its middle. */
function fitsText(start: 'x' | 'y', length: 'width' | 'height'): Test {
  return ({ written: [a], saved: [b] }) => {
    if (
      a?.kind !== 'table' &&
      !(
        a?.kind === 'text' &&
        a.text &&
        (length === 'height' || (!a.role && Number(b?.width) < Number(a.width)))
      )
    )
      return false;
    const edge = (shape: JsonObject | undefined, share: number): number =>
      Number(shape?.[start]) + share * Number(shape?.[length]);
    return (
      (length === 'height' || a.kind === 'text') &&
      [0, 0.5, 1].some((it) => Math.abs(edge(a, it) - edge(b, it)) <= 0.06)
    );
  };
}

const inContents: Test = ({ written }) => written.some(({ style }) => /^TOC \d/.test(String(style)));
const hasNoStyles: Test = ({ written: [it] }) =>
  it?.font === undefined && it?.size === undefined && it?.heading !== undefined;
const unstatedFont = all(
  isFilledIn,
  ({ names }) => !names.includes('cells') || !names.includes('sheets'),
  ({ names }) => !names.includes('spans'),
);
const byTableStyle = all(inSlideTable, isFilledIn, ({ written }) => !written.some((it) => it.fill));
const isLine: Test = ({ written: [it] }) => it?.kind === 'line';
const isTableBorder: Test = ({ names }) => names.includes('tables') && names.includes('borders');

const isLink: Test = ({ written: [it] }) => it?.link !== undefined;

/** WEEKNUM(A2) becomes WEEKNUM(A2,1), and LOG(A2) becomes LOG(A2,10). */
const hasDefaultsFilledIn: Test = ({ written: [a], saved: [b] }) => {
  const [before, after] = [String(a?.formula), String(b?.formula)];
  const bare = (formula: string): string => formula.replace(/,(0|1|10)\)/g, ')');
  return (
    after.length > before.length &&
    /\b(WEEKNUM|LOG|ROUND\w*|TRUNC)\(/.test(before) &&
    bare(before) === bare(after)
  );
};

/** Points. A row of one line, which LibreOffice may spell out. */
const USUAL_HEIGHT = 15;

function isUsualRow({ names, before, after }: Rewrite): boolean {
  return (
    names[1] === 'rows' &&
    before === undefined &&
    isObject(after) &&
    Object.keys(after).length === 1 &&
    after.height === USUAL_HEIGHT
  );
}

const BY_FIELD: Record<string, Test> = {
  font: either(
    unstatedFont,
    ({ names }) => names[1] === 'default_font',
    all(isDropped, ({ names }) => names.includes('footers') || names.includes('headers')),
  ),
  size: unstatedFont,
  color: either(isSameShade, all(isLink, isDropped), byTableStyle, inContents, ({ before }) =>
    String(before).startsWith('gradient'),
  ),
  bold: either(byTableStyle, hasNoStyles),
  underline: either(inContents, isLink),
  fill: either(isSameShade, byTableStyle),
  line: isSameShade,
  background: isSameShade,
  borders: either(all(inSlideTable, isFilledIn), all(isTableBorder, isDropped)),
  top: all(isTableBorder, isDropped),
  bottom: all(isTableBorder, isDropped),
  style: either(
    hasNoStyles,
    ({ before, after }) => before === 'Body Text First Indent' && after === 'Body Text Indent',
  ),
  keep_with_next: hasNoStyles,
  space_before: either(hasNoStyles, ({ before, after }) => before === 14 && after === undefined),
  space_after: hasNoStyles,
  indent_first: all(onSlide, isDropped),
  indent_left: all(onSlide, either(isFilledIn, within(2.5))),
  list_level: all(onSlide, ({ written: [it] }) => !it?.list),
  text: ({ before, after }) =>
    typeof before === 'string' && before.trimEnd() === String(after ?? '').trimEnd(),
  paragraphs: ({ written: [it] }) => String(it?.text).trim() === '',
  x: either(within(0.1), fitsText('x', 'width')),
  y: either(within(0.1), fitsText('y', 'height')),
  width: either(
    all(onSlide, within(0.1)),
    fitsText('x', 'width'),
    all(({ names }) => names.includes('columns'), within(2)),
  ),
  height: either(all(inSheet, within(0.75)), all(onSlide, within(0.1)), fitsText('y', 'height')),
  kind: ({ before, after }) => before === 'text' && after === 'rectangle',
  line_width: either(isFilledIn, all(isLine, isDropped)),
  shadow: all(isLine, isDropped),
  content: ({ written: [a], saved: [b] }) => a?.pixels !== undefined && a.pixels === b?.pixels,
  title: all(
    isFilledIn,
    ({ written: [it], after }) =>
      Array.isArray(it?.series) && it.series.length === 1 && (it.series[0] as JsonObject).name === after,
  ),
  wrap: all(isFilledIn, ({ written: [it] }) => String(it?.value).includes('\n')),
  align: all(inSheet, isFilledIn, ({ written: [it] }) => it?.rotation !== undefined),
  formula: hasDefaultsFilledIn,
  value: hasDefaultsFilledIn,
  line_spacing: all(
    isFilledIn,
    ({ names, after }) => names.includes('text_boxes') && after === 'exactly 12 pt',
  ),
  vertical_align: all(inSheet, isDropped),
  author: isFilledIn,
  column_width: isDropped,
  // With no window open, LibreOffice drops the settings of the view.
  frozen: isDropped,
  grid_hidden: isDropped,
  page: all(
    isFilledIn,
    ({ after }) =>
      isObject(after) &&
      !after.fit &&
      !after.print_area &&
      !after.repeated &&
      after.orientation !== 'landscape',
  ),
  paper: all(isFilledIn, ({ after }) => after === 'Letter'),
  header: all(isFilledIn, ({ after }) => after === '|{sheet}|'),
  footer: all(isFilledIn, ({ after }) => after === '|Page {page}|'),
};

/** A pivot table's cells are laid out anew, and a merge's first cell lends its look to the others. */
function isRedrawnCell({ names, written, saved }: Rewrite): boolean {
  const cell = names[names.indexOf('cells') - 1];
  const sheets = [written, saved].map((way) => way.find((it) => it.cells && it.name) as Sheet | undefined);
  if (cell === undefined || !sheets[0] || !sheets[1]) return false;
  const inPivot = (sheet: Sheet): boolean =>
    !!sheet.pivots?.some(({ range }) => range && holdsCell(areaOf(range), cell));
  if (sheets[0].pivots && sheets.some((it) => inPivot(it!))) return true;
  const isCovered = sheets.every((it) => it!.cells[cell]?.value === undefined && !it!.cells[cell]?.formula);
  return (
    (isCovered || names.includes('borders')) && !!sheets[0].merges?.some((it) => holdsCell(areaOf(it), cell))
  );
}

/** LibreOffice folds a layout's decoration into its master, and redraws some of it. */
function isMasterDecoration({ names, before, after, written }: Rewrite): boolean {
  if (!names.includes('masters')) return false;
  const shapes = [before, after, ...written.slice(0, -1)]
    .flat()
    .filter((it) => isObject(it) && 'kind' in it) as JsonObject[];
  return shapes.length > 0 && shapes.every((it) => !it.text && it.kind !== 'image');
}

export function isRewritten(rewrite: Rewrite): boolean {
  const { names } = rewrite;
  if (names[0] === 'range' && names.includes('pivots')) return true;
  return (
    !!lookUp(BY_FIELD, names[0])?.(rewrite) ||
    isRedrawnCell(rewrite) ||
    isMasterDecoration(rewrite) ||
    isUsualRow(rewrite) ||
    (names.includes('spans') && inContents(rewrite))
  );
}
