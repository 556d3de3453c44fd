import { columnIndex, MAX_COLUMNS, MAX_ROWS, plainRange, rangeOf, rowIndex } from '../office/references';
import type { Area } from './grid';
import type { Rule } from './model';

function areaOf(range: string): Area {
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
