import type { SqlJsStatic } from 'sql.js';
import { startsWithBytes } from '../../base/bytes';
import type { FileState } from '../../base/home';
import type { Codecs, SqliteView } from '../types';

export interface SideFiles {
  wal?: FileState;
  journal?: FileState;
}

/** Loaded with SQLite itself, so that no other task's verifier holds the reader. */
export interface SqliteLibrary {
  engine: SqlJsStatic;
  read(bytes: Uint8Array, sides: SideFiles): SqliteView;
}

export function isSqlite(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes, 'SQLite format 3\0');
}

export function sqliteOf({ libraries }: Codecs): SqliteLibrary {
  if (!libraries.has('sqlite')) throw new Error('it is a database, and SQLite is not loaded');
  return libraries.get('sqlite') as SqliteLibrary;
}
