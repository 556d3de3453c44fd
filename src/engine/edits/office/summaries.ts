// New tables that stand by themselves, on a new sheet or beside the data.
import { plainWords } from '../../base/words';
import type { CellCheckOf } from '../../checks/cells/schema';
import { labelsIn, rowsAt } from '../../checks/cells/summary';
import type { Value } from '../../checks/table-match';
import { CELL_LOOK } from '../../formats/office/look-fields';
import { address, columnIndex, rowIndex } from '../../formats/office/references';
import { ShownCells } from '../../formats/workbook/formula/shown-cells';
import type { Area } from '../../formats/workbook/grid';
import { isText, Layout } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaAround, cellsIn, rangeText } from '../../formats/workbook/ranges';
import { compareCells } from '../../formats/workbook/row-order';
import { isLive, toleranceFor } from './computed-cells';
import type { OfficeFile } from './office-file';
import { askedOfNew } from './wanted-look';

type File = OfficeFile<Workbook>;
type Summary = CellCheckOf<'summary'>;

const ROWS_LISTED = 12;

/** The areas of cells that touch, at a side or a corner. */
export function clustersOf(names: Iterable<string>): Area[] {
  const waiting = new Set(names);
  const areas: Area[] = [];
  for (const start of waiting) {
    const cluster = [start];
    waiting.delete(start);
    for (const name of cluster) {
      const [row, column] = [rowIndex(name), columnIndex(name)];
      for (let i = 0; i < 9; i++) {
        const [down, across] = [row + Math.floor(i / 3) - 1, column + (i % 3) - 1];
        if (down >= 0 && across >= 0 && waiting.delete(address(down, across)))
          cluster.push(address(down, across));
      }
    }
    areas.push(areaAround(cluster));
  }
  return areas;
}

export function referenceTo(sheet: string, area: Area): string {
  return `${/^\w+$/.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`}!${rangeText(area)}`;
}

/** Undefined for a title or a remark that the prompt does not give. */
export function summaryOf(
  file: File,
  sheet: Sheet,
  whole: Area,
  where: Partial<Summary>,
  { isPivot = false } = {},
): Summary | undefined {
  const { prompt, seed, end } = file;
  const layout = Layout.of(sheet);
  const labels = labelsIn(seed);
  const seedHeadings = new Set(
    seed.sheets
      .map(Layout.of)
      .flatMap((it) => it.columns.map((column) => plainWords(it.heading(column) ?? ''))),
  );
  const area = { ...whole };
  const lineAt = (row: number): Value[] =>
    rowsAt(end, referenceTo(sheet.name, { ...area, row, rows: 1 }))[0]!;
  const filled = (line: Value[]): Value[] => line.filter((it) => (it ?? '') !== '');
  const isLabel = (value: Value): boolean => typeof value === 'string' && labels.has(plainWords(value));
  const drop = (): Value[] => (area.rows--, lineAt(area.row++));
  let title: Value | undefined;
  while (
    area.rows > 1 &&
    area.columns > 1 &&
    filled(lineAt(area.row)).length === 1 &&
    filled(lineAt(area.row + 1)).length > 1
  )
    [title] = filled(drop());
  const top = lineAt(area.row);
  const isHeading = top.every((it) => typeof it !== 'number') || (top[0] === null && area.columns > 2);
  const headings =
    area.rows > 1 && isHeading && !isLabel(top[0]!) ? drop().map((it) => String(it ?? '')) : undefined;
  let rows = rowsAt(end, referenceTo(sheet.name, area));
  const total = rows.length > 2 ? rows.at(-1)! : [];
  const isSum = (value: Value, i: number): boolean =>
    typeof value === 'number' &&
    Math.abs(rows.reduce((sum, row) => sum + Number(row[i]), 0) - 2 * value) < 0.01;
  if (total.some(isSum) && !total.some(isLabel) && (isPivot || !prompt.mayAsk('grandTotal')))
    [rows, area.rows] = [rows.slice(0, -1), area.rows - 1];
  const cells = cellsIn(rangeText(area)).map((it) => sheet.cells[it]);
  const isOwn = (text: string): boolean => text !== '' && !isLabel(text) && !prompt.givesName(text);
  const texts = cellsIn(rangeText(area))
    .filter((it) => isText(sheet.cells[it]) && (columnIndex(it) === area.column || area.rows === 1))
    .map((it) => String(sheet.cells[it]!.value));
  // Texts that were worked out from the data are results, not labels.
  const ownLabels =
    rows.some((row) => row.some((it) => typeof it === 'number' || isLabel(it))) ||
    cells.some((it) => it?.formula)
      ? texts.filter(isOwn)
      : [];
  if (cells.every((it) => !it || isText(it)) && area.rows * area.columns === 1 && isOwn(texts[0] ?? ''))
    return undefined;
  const ownHeadings = (headings ?? []).filter(
    (it) =>
      it &&
      (isOwn(it) || ((isPivot || (seedHeadings.has(plainWords(it)) && !prompt.quotes(it))) && !isLabel(it))),
  );
  const ownWords = [...new Set([...ownHeadings, ...ownLabels])];
  const live = (!isPivot && isLive(file, cells)) || undefined;
  const isListed = rows.length <= ROWS_LISTED && area.columns <= 6;
  const shownCells = new ShownCells(end, sheet);
  const lookAt = (row: number): Summary['value_look'] => {
    const look = askedOfNew(file, shownCells.lookAt(address(row, area.column + area.columns - 1)), CELL_LOOK);
    return !isPivot && Object.keys(look).length > 0 ? look : undefined;
  };
  return {
    kind: 'summary',
    file: file.path,
    ...where,
    title: typeof title === 'string' && !isPivot && prompt.givesName(title) ? title : where.title,
    headings,
    rows: isListed ? rows : undefined,
    like: live || !isListed ? referenceTo(sheet.name, area) : undefined,
    own_words: ownWords.length > 0 ? ownWords : undefined,
    ordered_by: rows.length > 1 && prompt.mayAsk('order') ? orderingColumn(layout, area) : undefined,
    heading_look: headings && lookAt(area.row - 1),
    value_look: lookAt(area.row),
    tolerance: toleranceFor(file, sheet, rangeText(area)),
    live,
  };
}

/** From 1: the last column whose values rise or fall all the way, or else the first. */
function orderingColumn(layout: Layout, { row, rows, column, columns }: Area): number {
  const isOrdered = (at: number, descending: boolean): boolean =>
    Array.from({ length: rows - 1 }, (_, i) =>
      compareCells(layout.at(row + i, at), layout.at(row + i + 1, at), descending),
    ).every((it) => it <= 0);
  const all = Array.from({ length: columns }, (_, i) => i);
  return (all.findLast((i) => isOrdered(column + i, false) || isOrdered(column + i, true)) ?? 0) + 1;
}
