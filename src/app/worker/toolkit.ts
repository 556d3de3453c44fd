import wasmUrl from '../../../wasm/sql-wasm.wasm?url';
import { InputError } from '../../engine/base/errors';
import type { Toolkit } from '../../engine/formats/lens';
import { createToolkit } from '../../engine/formats/toolkit';

export const toolkit: Toolkit = createToolkit(async () => {
  try {
    const { default: initSqlJs } = await import('sql.js');
    return await initSqlJs({ locateFile: () => wasmUrl });
  } catch (cause) {
    throw new InputError('SQLite could not be fetched. Check the connection, and reload the page.', {
      cause,
    });
  }
});
