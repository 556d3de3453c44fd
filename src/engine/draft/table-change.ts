import { jsonEqual, own, type Json, type JsonObject } from '../base/json-value';
import type { SqliteTable, SqliteView } from '../formats/types';

export interface RowDifference {
  kind: 'added' | 'changed' | 'removed';
  /** Its key's cells as JSON, or all of them where the table has no key; a repeat is numbered. */
  label: string;
  before?: JsonObject;
  after?: JsonObject;
}

export interface TableChange {
  table: string;
  key: string[];
  rows: RowDifference[];
  countAtEnd: number;
}

const NO_TABLE: SqliteTable = { columns: [], primary_key: [], rows: [], truncated: false };

/** The tables whose rows differ. One that either end could not read is left out. */
export function tableChanges(seed: SqliteView | undefined, end: SqliteView | undefined): TableChange[] {
  return Object.keys({ ...end?.tables, ...seed?.tables }).flatMap((table) => {
    const [before, after] = [seed, end].map((view) => (view && own(view.tables, table)) ?? NO_TABLE);
    if ('error' in before! || 'error' in after!) return [];
    const rows = rowDifferences(before!, after!);
    const key = (after === NO_TABLE ? before : after)!.primary_key;
    return rows.length > 0 ? [{ table, key, rows, countAtEnd: after!.rows.length }] : [];
  });
}

function rowDifferences(seed: SqliteTable, end: SqliteTable): RowDifference[] {
  const sameColumns = jsonEqual(seed.columns, end.columns);
  if (sameColumns && jsonEqual(seed.rows, end.rows)) return [];
  const unmatched = byLabel(seed);
  const found: RowDifference[] = [];
  for (const [label, row] of byLabel(end)) {
    const old = unmatched.get(label);
    unmatched.delete(label);
    if (sameColumns && jsonEqual(old, row)) continue;
    const [before, after] = [old && recordOf(seed, old), recordOf(end, row)];
    if (!jsonEqual(before, after)) found.push({ kind: old ? 'changed' : 'added', label, before, after });
  }
  for (const [label, row] of unmatched) found.push({ kind: 'removed', label, before: recordOf(seed, row) });
  return found;
}

function byLabel({ columns, primary_key, rows }: SqliteTable): Map<string, Json[]> {
  const keyAt = primary_key.map((column) => columns.indexOf(column));
  const labelled = new Map<string, Json[]>();
  const repeats = new Map<string, number>();
  for (const row of rows) {
    const label = JSON.stringify(keyAt.length > 0 ? keyAt.map((at) => row[at]) : row);
    if (labelled.has(label)) repeats.set(label, (repeats.get(label) ?? 0) + 1);
    labelled.set(repeats.has(label) ? `${label}#${repeats.get(label)}` : label, row);
  }
  return labelled;
}

function recordOf({ columns }: SqliteTable, row: readonly Json[]): JsonObject {
  return Object.fromEntries(columns.map((column, i) => [column, row[i] ?? null]));
}
