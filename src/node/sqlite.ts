import { readFileSync } from 'node:fs';
import type { SqlJsStatic } from 'sql.js';
import { fullToolkit } from '../engine/formats/all';
import type { Toolkit } from '../engine/formats/lens';
import { packagePath } from './package-root';

let toolkit: Promise<Toolkit> | undefined;

async function loadSqlite(): Promise<SqlJsStatic> {
  const { default: initSqlJs } = await import('sql.js');
  return initSqlJs({ wasmBinary: new Uint8Array(readFileSync(packagePath('lib/sql-wasm.wasm'))).buffer });
}

/** Every lens and decoder, SQLite among them. */
export function loadToolkit(): Promise<Toolkit> {
  return (toolkit ??= loadSqlite().then(fullToolkit));
}
