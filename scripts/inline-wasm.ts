import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const QUERY = '?url&inline';

/** Gives `import url from 'package/codec.wasm?url&inline'` the meaning that it has in Vite: a data URL. */
export const inlineWasm: Plugin = {
  name: 'inline-wasm',
  setup(builder): void {
    builder.onResolve({ filter: /\.wasm\?url&inline$/ }, ({ path }) => ({
      path: path.slice(0, -QUERY.length),
      namespace: 'wasm',
    }));
    builder.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
      contents: `data:application/wasm;base64,${readFileSync(createRequire(import.meta.url).resolve(path), 'base64')}`,
      loader: 'text',
    }));
  },
};
