import initSqlJs from 'sql.js';
import wasmUrl from '../../../wasm/sql-wasm.wasm?url';
import { fullToolkit } from '../../engine/formats/all';
import type { Toolkit } from '../../engine/formats/lens';

let toolkit: Promise<Toolkit> | undefined;

export function loadToolkit(): Promise<Toolkit> {
  toolkit ??= initSqlJs({ locateFile: () => wasmUrl }).then(fullToolkit, (cause: unknown) => {
    throw new Error('SQLite could not be fetched. Check the connection, and reload the page.', { cause });
  });
  return toolkit;
}
