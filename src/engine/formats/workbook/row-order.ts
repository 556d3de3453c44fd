import type { Area } from './grid';
import type { Layout } from './layout';
import type { Cell } from './model';
import { plainValue } from './values';

export interface SortKey {
  column: number;
  descending?: boolean;
}

const collator = new Intl.Collator('en', { sensitivity: 'accent' });

/** As a spreadsheet sorts: numbers before texts, case aside, and empty cells last either way. */
export function compareCells(a: Cell | undefined, b: Cell | undefined, descending = false): number {
  const [x, y] = [a && plainValue(a), b && plainValue(b)];
  if (x === undefined || y === undefined) return Number(x === undefined) - Number(y === undefined);
  const [xIsText, yIsText] = [typeof x === 'string', typeof y === 'string'];
  const order =
    xIsText && yIsText
      ? collator.compare(String(x), String(y))
      : xIsText || yIsText
        ? Number(xIsText) - Number(yIsText)
        : Number(x) - Number(y);
  return descending ? -order : order;
}

export function compareRows(layout: Layout, a: number, b: number, keys: readonly SortKey[]): number {
  for (const { column, descending } of keys) {
    const order = compareCells(layout.at(a, column), layout.at(b, column), descending);
    if (order !== 0) return order;
  }
  return 0;
}

/** The rows of an area down to the first that is empty or adds up those above it. */
export function recordRows(layout: Layout, area: Area, columns: readonly number[]): number[] {
  const rows: number[] = [];
  for (let row = area.row; row < area.row + area.rows && layout.signature(row, columns); row++) {
    const isTotal = columns.some((column) => {
      const [, , first, last] =
        /^=[A-Z]+\((?:\d+,)?\$?([A-Z]+)\$?(\d+):\$?\1\$?(\d+)\)$/.exec(
          layout.at(row, column)?.formula ?? '',
        ) ?? [];
      return Number(first) < Number(last) && Number(last) <= row;
    });
    if (isTotal) break;
    rows.push(row);
  }
  return rows;
}

/** The same for two rows that agree in these columns, but for case and spaces at the edges. */
export function duplicateKey(layout: Layout, row: number, columns: readonly number[]): string {
  return columns
    .map((it) =>
      String(layout.at(row, it)?.value ?? '')
        .trim()
        .toLowerCase(),
    )
    .join('\0');
}
