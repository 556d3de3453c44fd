import type { SqlJsStatic, SqlValue } from 'sql.js';
import { isObject, jsonEqual, own, type Json } from '../../base/json-value';
import { quoted } from '../sqlite/read';
import { tally } from '../../base/tally';
import type { SqliteView } from '../types';

/** The database with the rows of the new view. */
export function writeSqlite(
  sqlite: SqlJsStatic,
  bytes: Uint8Array,
  from: SqliteView,
  to: SqliteView,
): Uint8Array {
  const database = new sqlite.Database(bytes.slice());
  try {
    // The view already shows what the triggers did.
    const triggers =
      database.exec("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")[0]?.values ?? [];
    for (const [name] of triggers) database.run(`DROP TRIGGER ${quoted(String(name))}`);
    for (const [name, table] of Object.entries(to.tables)) {
      const old = own(from.tables, name);
      if (!old || 'error' in old || 'error' in table || jsonEqual(old.rows, table.rows)) continue;
      const columns = table.columns.map(quoted);
      const where = columns.map((column) => `${column} IS ?`).join(' AND ');
      // Equal rows cannot be told apart, so where their number differs all are deleted and written anew.
      const [had, has] = [old, table].map(({ rows }) => tally(rows.map((row) => JSON.stringify(row))));
      const differs = (row: Json[]): boolean =>
        had!.get(JSON.stringify(row)) !== has!.get(JSON.stringify(row));
      for (const row of old.rows.filter(differs))
        database.run(`DELETE FROM ${quoted(name)} WHERE ${where}`, row.map(sqlValue));
      for (const row of table.rows.filter(differs))
        database.run(
          `INSERT INTO ${quoted(name)} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
          row.map(sqlValue),
        );
    }
    for (const [, sql] of triggers) database.run(String(sql));
    database.run('PRAGMA wal_checkpoint(TRUNCATE)');
    return database.export();
  } finally {
    database.close();
  }
}

function sqlValue(cell: Json): SqlValue {
  if (!isObject(cell)) return typeof cell === 'boolean' ? Number(cell) : (cell as SqlValue);
  if (typeof cell.blob_hex !== 'string') return String(cell.integer ?? cell.text);
  return Uint8Array.from(cell.blob_hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}
