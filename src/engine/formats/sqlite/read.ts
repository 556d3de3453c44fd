import type { Database, SqlJsStatic } from 'sql.js';
import { messageOf } from '../../base/errors';
import { setOwn, type Json } from '../../base/json-value';
import { describeBytes, LIMITS, LimitError } from '../../base/limits';
import type { SqliteTable, SqliteView } from '../types';
import type { FileState } from '../../base/home';
import { lengthOfRow, readRow } from './cells';
import type { SideFiles, SqliteLibrary } from './kind';
import { readSchema } from './schema';
import { rolledBack, withCommittedFrames } from './wal';

/** What one database may still hold. Generated columns can make far more than the file's size. */
interface Room {
  rows: number;
  bytes: number;
}

const LISTING = `SELECT name, type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'
  FROM sqlite_master WHERE type IN ('table', 'view')`;
const COLLATION = /\bCOLLATE\s+(?:"[^"]*"|'[^']*'|`[^`]*`|\[[^\]]*\]|\w+)/gi;

export function sqliteLibrary(engine: SqlJsStatic): SqliteLibrary {
  return { engine, read: (bytes, sides) => readSqlite(engine, bytes, sides) };
}

/** Throws when the database cannot be read at all. One unreadable table spoils no other. */
export function readSqlite(sqlite: SqlJsStatic, bytes: Uint8Array, sides: SideFiles): SqliteView {
  const committed = rolledBack(bytes, sideBytes(sides.journal, '-journal'));
  const database = new sqlite.Database(withCommittedFrames(committed, sideBytes(sides.wal, '-wal')));
  try {
    forgetKeyCollations(database);
    const view: SqliteView = { tables: {}, tables_truncated: false };
    const room: Room = { rows: LIMITS.nodes, bytes: LIMITS.fileBytes };
    for (const [name, isOrdinary] of database.exec(LISTING)[0]?.values ?? []) {
      if (isOrdinary) setOwn(view.tables, String(name), readTableOrError(database, String(name), room));
      else if (name !== 'sqlite_sequence') (view.other_tables ??= []).push(String(name));
    }
    const schema = readSchema(database);
    return schema.length > 0 ? { ...view, schema } : view;
  } finally {
    database.close();
  }
}

function sideBytes(side: FileState | undefined, suffix: string): Uint8Array | undefined {
  if (side?.kind === 'unreadable') throw new Error(`its ${suffix} file cannot be read: ${side.reason}`);
  return side?.kind === 'file' ? side.bytes : undefined;
}

/** A table without rowids is its own index, and will not open without a collation that a scan never uses. */
function forgetKeyCollations(database: Database): void {
  const query = `SELECT name, sql FROM sqlite_master WHERE type = 'table' AND sql LIKE '%collate%without%rowid%'`;
  const tables = database.exec(query)[0]?.values ?? [];
  if (tables.length === 0) return;
  database.run('PRAGMA writable_schema = ON');
  for (const [name, sql] of tables) {
    const plain = String(sql).replace(COLLATION, '');
    database.run('UPDATE sqlite_master SET sql = ? WHERE name = ?', [plain, name!]);
  }
  database.run('PRAGMA writable_schema = RESET');
}

export function quoted(identifier: string): string {
  return `"${identifier.replaceAll('"', '""')}"`;
}

function readTableOrError(database: Database, name: string, room: Room): SqliteTable | { error: string } {
  try {
    return readTable(database, quoted(name), room);
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function readTable(database: Database, table: string, room: Room): SqliteTable {
  const keyColumns = (database.exec(`PRAGMA table_info(${table})`)[0]?.values ?? [])
    .filter((column) => Number(column[5]) > 0)
    .sort((a, b) => Number(a[5]) - Number(b[5]));
  // An index may use a collation that only its application has.
  const scan = database.prepare(`SELECT * FROM ${table} NOT INDEXED`);
  const columns = scan.getColumnNames();
  const rows: Json[][] = [];
  while (scan.step()) {
    const cells = scan.get();
    if (--room.rows < 0) throw new LimitError(`its database has more than ${LIMITS.nodes} rows`);
    if ((room.bytes -= lengthOfRow(cells)) < 0) {
      throw new LimitError(`its database holds more than ${describeBytes(LIMITS.fileBytes)}`);
    }
    rows.push(readRow(scan, cells));
  }
  scan.free();
  return { columns, primary_key: keyColumns.map((column) => String(column[1])), rows, truncated: false };
}
