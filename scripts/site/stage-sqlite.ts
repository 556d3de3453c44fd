import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Copies SQLite's WebAssembly from the sql.js package into `wasm/`, from where the page imports it. */
export function stageSqlite(): Plugin {
  return {
    name: 'checksmith:stage-sqlite',
    configResolved({ root }) {
      const source = createRequire(import.meta.url).resolve('sql.js/dist/sql-wasm-browser.wasm');
      copyFileSync(source, join(root, 'wasm', 'sql-wasm.wasm'));
    },
  };
}
