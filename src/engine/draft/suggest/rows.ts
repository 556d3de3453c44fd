import { jsonEqual, own, type Json, type JsonObject } from '../../base/json-value';
import { flatMapped } from '../../base/lazily';
import { namesStampTime } from '../../base/names';
import { isTimestamp } from '../../base/timestamp';
import { isEpochTime, isGeneratedId } from '../../base/value-shapes';
import type { RowDifference, TableChange } from '../table-change';
import { LONGEST_TEXT } from './readings';
import type { Plan, Suggestion } from './suggestion';

const MAX_COUNTS = 4;

export function planForRows(changes: readonly TableChange[]): Plan {
  const tables = changes.filter(({ table }) => !table.startsWith('sqlite_'));
  return {
    checks: flatMapped(tables, (table) => flatMapped(table.rows, (row) => rowChecks(table, row))),
    counts: tables.map(({ table, countAtEnd }) => ({
      claim: { kind: 'row_count', table, equals: countAtEnd },
    })),
    maxCounts: MAX_COUNTS,
  };
}

function rowChecks({ table, key }: TableChange, { before, after }: RowDifference): Suggestion[] {
  const row = (after ?? before)!;
  const isStated = (column: string): boolean => {
    // The key of a row that the seed holds is the same in every run, however it looks.
    if (before && key.includes(column)) return !isTimestamp(String(row[column]));
    if (!after) return key.length === 0 && !isStamped(column, row[column]!);
    return !jsonEqual(before && own(before, column), row[column]) && !isStamped(column, row[column]!);
  };
  const where: JsonObject = Object.fromEntries(Object.entries(row).filter(([column]) => isStated(column)));
  if (Object.keys(where).length === 0) return [];
  return [{ claim: { kind: after ? 'row_present' : 'row_absent', table, where } }];
}

/** What another run would not repeat, or is too long to state. */
function isStamped(column: string, cell: Json): boolean {
  const text = typeof cell === 'object' && cell !== null ? JSON.stringify(cell) : String(cell);
  const isTime =
    isTimestamp(text) || isEpochTime(column, text) || (namesStampTime(column) && /^\d{4}/.test(text));
  return isTime || isGeneratedId(text) || text.length > LONGEST_TEXT;
}
