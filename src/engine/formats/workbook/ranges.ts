import {
  address,
  columnIndex,
  MAX_COLUMNS,
  MAX_ROWS,
  plainRange,
  rangeOf,
  rowIndex,
} from '../office/references';
import type { Area } from './grid';
import type { Rule } from './model';

export function areaOf(range: string): Area {
  const [first = '', last = first] = range.replaceAll('$', '').split(':');
  const [row, column] = [rowIndex(first), Math.max(0, columnIndex(first))];
  const rows = /\d/.test(last) ? rowIndex(last) - row + 1 : MAX_ROWS;
  return { row, column, rows, columns: columnIndex(last) < 0 ? MAX_COLUMNS : columnIndex(last) - column + 1 };
}

/** Joins neighbouring areas, so that the same cells give the same text however they were selected. */
export function rangesText(areas: readonly Area[]): string {
  const columns = joined(areas, 'row', 'rows', 'column', 'columns');
  return joined(columns, 'column', 'columns', 'row', 'rows')
    .map((area) => plainRange(rangeOf(area.row, area.column, area.rows, area.columns)))
    .join(' ');
}

export function normalRanges(ranges: string): string {
  return rangesText(ranges.split(' ').filter(Boolean).map(areaOf));
}

function joined(
  areas: readonly Area[],
  along: keyof Area,
  length: keyof Area,
  across: keyof Area,
  breadth: keyof Area,
): Area[] {
  const result: Area[] = [];
  for (const area of [...areas].sort(
    (a, b) => a[across] - b[across] || a[breadth] - b[breadth] || a[along] - b[along],
  )) {
    const last = result.at(-1);
    if (
      last &&
      last[across] === area[across] &&
      last[breadth] === area[breadth] &&
      last[along] + last[length] === area[along]
    ) {
      last[length] += area[length];
    } else result.push({ ...area });
  }
  return result;
}

/** Rules that differ only in their ranges are one rule. */
export function joinRules<T extends Rule>(rules: readonly T[]): T[] {
  const byContent = new Map<string, T>();
  for (const rule of rules) {
    const key = JSON.stringify({ ...rule, range: '' });
    byContent.set(key, { ...rule, range: `${byContent.get(key)?.range ?? ''} ${rule.range}` });
  }
  return [...byContent.values()].map((rule) => ({ ...rule, range: normalRanges(rule.range) }));
}

export function holdsCell({ row, rows, column, columns }: Area, cell: string): boolean {
  const [down, across] = [rowIndex(cell) - row, columnIndex(cell) - column];
  return down >= 0 && down < rows && across >= 0 && across < columns;
}

/** The addresses of ranges such as `B2:B9 D4`, each row by row. */
export function cellsIn(ranges: string): string[] {
  return ranges
    .split(' ')
    .map(areaOf)
    .flatMap(({ row, rows, column, columns }) =>
      Array.from({ length: rows * columns }, (_, i) =>
        address(row + Math.floor(i / columns), column + (i % columns)),
      ),
    );
}

/** The fewest ranges that hold just these cells. */
export function rangesOfCells(cells: readonly string[]): string {
  return rangesText(cells.map((it) => ({ row: rowIndex(it), column: columnIndex(it), rows: 1, columns: 1 })));
}

/** The smallest area that holds the cells. */
export function areaAround(cells: Iterable<string>): Area {
  let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
  for (const cell of cells) {
    const [row, column] = [rowIndex(cell), columnIndex(cell)];
    [top, left, bottom, right] = [
      Math.min(top, row),
      Math.min(left, column),
      Math.max(bottom, row),
      Math.max(right, column),
    ];
  }
  return bottom < 0
    ? { row: 0, column: 0, rows: 0, columns: 0 }
    : { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
}

export function rangeText({ row, column, rows, columns }: Area): string {
  return rangeOf(row, column, rows, columns);
}

/** `'My data'!A1:B9` as its sheet and its range. */
export function splitSheet(reference: string): { sheet?: string; range: string } {
  const [, quoted, bare, range = reference] = /^(?:'(.*)'|(.*))!([^!]*)$/.exec(reference) ?? [];
  return { sheet: quoted?.replaceAll("''", "'") ?? bare, range };
}
