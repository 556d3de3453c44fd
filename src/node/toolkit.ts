import { readFileSync } from 'node:fs';
import type { SqlJsStatic } from 'sql.js';
import { createToolkit } from '../engine/formats/toolkit';
import type { Toolkit } from '../engine/formats/lens';
import { packagePath } from './package-root';

async function loadSqlite(): Promise<SqlJsStatic> {
  const { default: initSqlJs } = await import('sql.js');
  return initSqlJs({ wasmBinary: new Uint8Array(readFileSync(packagePath('lib/sql-wasm.wasm'))).buffer });
}

export const toolkit: Toolkit = createToolkit(loadSqlite);
