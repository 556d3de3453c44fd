import type { FileCheckOf } from '../schemas';
import { own, type Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import { whyUnread } from '../../formats/sqlite/unread';
import type { SqliteTable, SqliteView } from '../../formats/types';
import { canonicalFor, equalAs, type Canonical } from '../match';
import { counted, failed, PASSED, Stop, undecided } from '../outcome';
import { openSource } from '../source';
import type { GradeInput, Outcome } from '../types';

type Where = [column: string, value: Json][];

const NO_TABLE: SqliteTable = { columns: [], primary_key: [], rows: [], truncated: false };

export function gradeRows(
  check: FileCheckOf<'row_present' | 'row_absent' | 'row_count'>,
  input: GradeInput,
): Outcome {
  const view = openSource(check, input);
  if (view && view.format !== 'sqlite')
    return failed(`${check.file} reads as ${view.format}, not as a database`);
  const database = view?.value as SqliteView | undefined;
  const canonical = canonicalFor(input, check.ignore_case);
  const where: Where = Object.entries(check.where ?? {});
  for (const [column, from] of Object.entries(check.where_from ?? {})) {
    const table = tableOf(database, from.table);
    const rows = rowsWhere(table, Object.entries(from.where), canonical);
    const value = rows.length === 1 ? rows[0]![columnIndex(table, from.column)] : undefined;
    if (value === undefined) {
      return failed(
        `${rows.length} rows of ${from.table} have ${shown(from.where)} and a ${from.column}, not one`,
      );
    }
    where.push([column, value]);
  }

  const table = tableOf(database, check.table);
  const rows = rowsWhere(table, where, canonical);
  if (check.kind === 'row_count') return counted(rows.length, check);
  if (check.kind === 'row_absent') {
    const found = rows[0] && recordOf(table, rows[0]);
    return found ? failed(`found the row ${shown(found)}`, null, found) : PASSED;
  }
  return rows.length > 0 ? PASSED : noSuchRow(table, where, canonical);
}

/** A table that is not there has no rows. One that is there but was not read may have any. */
function tableOf(database: SqliteView | undefined, spelled: string): SqliteTable {
  if (!database) return NO_TABLE;
  // SQLite's names ignore case.
  const names = [...Object.keys(database.tables), ...(database.other_tables ?? [])];
  const name = names.find((it) => it.toLowerCase() === spelled.toLowerCase()) ?? spelled;
  const reason = whyUnread(database, name);
  if (reason !== undefined) throw new Stop(undecided(reason));
  return (own(database.tables, name) as SqliteTable | undefined) ?? NO_TABLE;
}

function columnIndex({ columns }: SqliteTable, name: string): number {
  return columns.findIndex((it) => it.toLowerCase() === name.toLowerCase());
}

function columnsMet(table: SqliteTable, where: Where, canonical: Canonical): (row: Json[]) => number {
  const tests = where.map(([column, value]) => ({ at: columnIndex(table, column), value }));
  return (row) => tests.reduce((met, { at, value }) => met + (equalAs(row[at], value, canonical) ? 1 : 0), 0);
}

function rowsWhere(table: SqliteTable, where: Where, canonical: Canonical): Json[][] {
  const met = columnsMet(table, where, canonical);
  return table.rows.filter((row) => met(row) === where.length);
}

function recordOf({ columns }: SqliteTable, row: Json[]): Json {
  return Object.fromEntries(columns.map((column, i) => [column, row[i] ?? null]));
}

function noSuchRow(table: SqliteTable, where: Where, canonical: Canonical): Outcome {
  const expected = Object.fromEntries(where);
  if (table === NO_TABLE) return failed('there is no such table', expected, null);
  const unknown = where.find(([column]) => columnIndex(table, column) < 0);
  if (unknown)
    return failed(`there is no column ${unknown[0]}, only ${table.columns.join(', ')}`, expected, null);
  const met = columnsMet(table, where, canonical);
  const nearest = table.rows.reduce<Json[] | null>(
    (best, row) => (met(row) > (best ? met(best) : 0) ? row : best),
    null,
  );
  const actual = nearest && recordOf(table, nearest);
  return failed(`no row matches${actual ? `; the nearest is ${shown(actual, 200)}` : ''}`, expected, actual);
}
