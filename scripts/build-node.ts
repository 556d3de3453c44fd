import { build } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import ts from 'typescript';
import { taskJsonSchema } from '../src/engine/task/parse';
import { inlineWasm } from './inline-wasm';
import { buildVerifierParts } from './verifier-parts';
import { writeAtomically } from './write-atomically';

// sql.js is CommonJS and expects both names.
const COMMONJS_NAMES = `import { createRequire as createRequire$ } from 'node:module';
const require = createRequire$(import.meta.url), __dirname = '.';`;

async function buildLibrary(): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    outdir: 'lib',
    chunkNames: 'chunks/[name]-[hash]',
    plugins: [inlineWasm],
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    banner: { js: COMMONJS_NAMES },
    write: false,
  });
  // Chunks first, so that an entry never names one that is not there yet.
  const isChunk = (path: string): boolean => /[\\/]chunks[\\/][^\\/]+$/.test(path);
  for (const file of outputFiles.filter((it) => isChunk(it.path))) writeAtomically(file.path, file.contents);
  for (const file of outputFiles.filter((it) => !isChunk(it.path))) {
    const isCommand = file.path.endsWith('cli.js');
    const shebang = isCommand && !file.text.startsWith('#!') ? '#!/usr/bin/env node\n' : '';
    writeAtomically(file.path, shebang + file.text, isCommand ? 0o755 : 0o644);
  }
}

// A package must hold no chunk of an earlier build.
if (process.argv.includes('--clean')) rmSync('lib', { recursive: true, force: true });

const sqliteWasm = readFileSync('node_modules/sql.js/dist/sql-wasm.wasm');
writeAtomically('lib/sql-wasm.wasm', sqliteWasm);
writeAtomically('public/task.schema.json', JSON.stringify(taskJsonSchema(), null, 2) + '\n');
await buildLibrary();
// The entry point's signatures name only its own types, so one file declares them and needs no dependency.
writeAtomically(
  'lib/index.d.ts',
  ts.transpileDeclaration(readFileSync('src/index.ts', 'utf8'), {}).outputText,
);
writeAtomically('lib/verifier-parts.json', JSON.stringify(await buildVerifierParts(sqliteWasm)));
