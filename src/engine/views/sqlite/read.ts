import type { Database, SqlJsStatic, SqlValue, Statement } from 'sql.js';
import { startsWithBytes, toHex } from '../bytes';
import { messageOf } from '../errors';
import { setOwn, type Json } from '../json-value';
import { LIMITS, LimitError } from '../limits';
import type { FileState, SqliteTable, SqliteView } from '../types';
import { isHotJournal, withCommittedFrames } from './wal';

export interface SideFiles {
  wal?: FileState;
  journal?: FileState;
}

export function isSqlite(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes, 'SQLite format 3\0');
}

/** Throws when the database cannot be read at all. One unreadable table spoils no other. */
export function readSqlite(sqlite: SqlJsStatic, bytes: Uint8Array, sides: SideFiles): SqliteView {
  const journal = sideBytes(sides.journal, '-journal');
  if (journal && isHotJournal(journal)) throw new Error('a write to it was interrupted: its -journal is hot');
  const database = new sqlite.Database(withCommittedFrames(bytes, sideBytes(sides.wal, '-wal')));
  try {
    const tables: SqliteView['tables'] = {};
    const listing = `SELECT name FROM sqlite_master
      WHERE type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'`;
    for (const [name] of database.exec(listing)[0]?.values ?? []) {
      setOwn(tables, String(name), readTableOrError(database, String(name)));
    }
    return { tables, tables_truncated: false };
  } finally {
    database.close();
  }
}

function sideBytes(side: FileState | undefined, suffix: string): Uint8Array | undefined {
  if (side?.kind === 'unreadable') throw new Error(`its ${suffix} file cannot be read: ${side.reason}`);
  return side?.kind === 'file' ? side.bytes : undefined;
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

function readTableOrError(database: Database, name: string): SqliteTable | { error: string } {
  try {
    return readTable(database, quoted(name));
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function readTable(database: Database, table: string): SqliteTable {
  const keyColumns = (database.exec(`PRAGMA table_info(${table})`)[0]?.values ?? [])
    .filter((column) => Number(column[5]) > 0)
    .sort((a, b) => Number(a[5]) - Number(b[5]));
  // An index may use a collation that only its application has.
  const scan = database.prepare(`SELECT * FROM ${table} NOT INDEXED`);
  const columns = scan.getColumnNames();
  const rows: Json[][] = [];
  let hasBadText = false;
  while (scan.step()) {
    if (rows.length >= LIMITS.nodes) throw new LimitError(`it has more than ${LIMITS.nodes} rows`);
    const row = readRow(scan);
    hasBadText ||= row.some(isBadText);
    rows.push(row);
  }
  scan.free();
  if (hasBadText) addBytesOfBadText(database, table, columns, rows);
  return { columns, primary_key: keyColumns.map((column) => String(column[1])), rows, truncated: false };
}

/** Asking for BigInt is slow, so it is done only for a row that needs it. */
function readRow(scan: Statement): Json[] {
  const row = scan.get();
  if (!row.some((cell) => typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER)) {
    return row.map(cellOf);
  }
  const exact = scan as unknown as { get(params: null, config: { useBigInt: true }): (SqlValue | bigint)[] };
  return exact.get(null, { useBigInt: true }).map(cellOf);
}

function cellOf(cell: SqlValue | bigint): Json {
  if (typeof cell === 'bigint')
    return Number.isSafeInteger(Number(cell)) ? Number(cell) : { integer: `${cell}` };
  if (typeof cell === 'number') return Object.is(cell, -0) ? '-0' : Number.isFinite(cell) ? cell : `${cell}`;
  return cell === null || typeof cell === 'string' ? cell : { blob_hex: toHex(cell) };
}

function isBadText(cell: Json): boolean {
  return typeof cell === 'string' && cell.includes('\ufffd');
}

function addBytesOfBadText(database: Database, table: string, columns: string[], rows: Json[][]): void {
  const casts = columns.map((column) => `CAST(${quoted(column)} AS BLOB)`).join(', ');
  const scan = database.prepare(`SELECT ${casts} FROM ${table} NOT INDEXED`);
  for (const row of rows) {
    scan.step();
    row.forEach((text, i) => {
      if (isBadText(text)) row[i] = { text, bytes_hex: toHex(scan.get()[i] as Uint8Array) };
    });
  }
  scan.free();
}
