import { build, transform, type Metafile, type Plugin } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { VerifierParts } from '../src/engine/bundle/types';
import { CHECK_FOLDERS } from '../src/engine/checks/all';
import { LENS_NAMES, LIBRARIES } from '../src/engine/formats/all';
import { WRAPPERS } from '../src/engine/formats/wrappers/all';
import { inlineWasm } from './inline-wasm';

const SCRIPTS = ['verifier', 'readers', 'recorder', 'judge', 'settle', 'reset', 'steps'];

/** The source of each part that only some tasks need, by the part's name. */
function pluginSources(sqliteWasm: Buffer): Record<string, string> {
  const sources: Record<string, string> = {
    answers: `import { ANSWERS } from './src/engine/grade/answer/grader';
      import { gradeAnswer } from './src/engine/grade/answer/grade-answer';
      ANSWERS.grade = gradeAnswer;`,
    sqlite: `import initSqlJs from 'sql.js/dist/sql-wasm.js';
      import { sqliteLibrary } from './src/engine/formats/sqlite/read';
      const wasmBinary = Buffer.from('${sqliteWasm.toString('base64')}', 'base64');
      export const library = { name: 'sqlite', start: () => initSqlJs({ wasmBinary }).then(sqliteLibrary) };`,
  };
  const add = (kind: string, name: string, path: string): void => {
    sources[`${kind}-${name}`] = `export { ${kind} } from './src/engine/formats/${path}';`;
  };
  for (const name of LENS_NAMES) add('lens', name, `${name}/index`);
  for (const name of Object.keys(LIBRARIES)) add('library', name, `${name}/index`);
  for (const name of Object.keys(WRAPPERS)) add('wrapper', name, `wrappers/${name}`);
  for (const folder of Object.keys(CHECK_FOLDERS)) {
    sources[`check-${folder}`] = `import { CHECK_FOLDERS } from './src/engine/checks/all';
      import { kinds } from './src/engine/checks/${folder}/index';
      CHECK_FOLDERS['${folder}'] = kinds;`;
  }
  return sources;
}

/** A verifier starts with no kinds of check; each `check-` part that it holds adds its own. */
const withoutCheckKinds: Plugin = {
  name: 'without-check-kinds',
  setup(builder): void {
    builder.onLoad({ filter: /engine[\\/]checks[\\/]all\.ts$/ }, () => ({
      contents: 'export const CHECK_FOLDERS = {};',
    }));
    builder.onLoad({ filter: /answer[\\/]grader\.ts$/ }, () => ({ contents: 'export const ANSWERS = {};' }));
  },
};

function virtualModules(sources: Record<string, string>): Plugin {
  return {
    name: 'plugins',
    setup(builder): void {
      builder.onResolve({ filter: /^plugin:/ }, ({ path }) => ({
        path: path.slice('plugin:'.length),
        namespace: 'plugin',
      }));
      builder.onLoad({ filter: /./, namespace: 'plugin' }, ({ path }) => ({
        contents: sources[path],
        resolveDir: '.',
      }));
    },
  };
}

function refuseAuthoringCode(metafile: Metafile): void {
  const path = Object.keys(metafile.inputs).find((it) => /node_modules\/(zod|chrono-node)\//.test(it));
  if (path)
    throw new Error(`The verifier imports ${path}, which only authoring needs and would slow its start.`);
}

/** The name, licence and copyright line of each package whose code is among the inputs. */
function creditsOf(inputs: Metafile['outputs'][string]['inputs']): string[] {
  const names = Object.entries(inputs).flatMap(
    ([path, { bytesInOutput }]) =>
      (bytesInOutput > 0 && /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]) || [],
  );
  return [...new Set(names)].map((name) => {
    const read = (file: string): string => readFileSync(`node_modules/${name}/${file}`, 'utf8');
    const licenceFile = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    const copyright = licenceFile && /^\s*(Copyright .*)/m.exec(read(licenceFile))?.[1]?.trim();
    return [name, JSON.parse(read('package.json')).license, copyright].filter(Boolean).join(', ');
  });
}

/** esbuild's own exports are getters, which are slow to call, and cost 500 bytes of helpers in each of many parts. */
function withPlainExports(code: string): string {
  const list = [...code.matchAll(/export\{([\w$, ]*)\};/g)].at(-1);
  if (!list) return code;
  const fields = list[1]!.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1');
  return `${code.slice(0, list.index)}module.exports={${fields}};${code.slice(list.index + list[0].length)}`;
}

/** Splits the scripts into modules that `composeScript` can put together in any host, with no bundler. */
export async function buildVerifierParts(sqliteWasm: Buffer): Promise<VerifierParts> {
  const sources = pluginSources(sqliteWasm);
  const { outputFiles, metafile } = await build({
    entryPoints: Object.fromEntries([
      ...SCRIPTS.map((name) => [name, `src/verifier/${name}.ts`]),
      ...Object.keys(sources).map((name) => [name, `plugin:${name}`]),
    ]),
    plugins: [inlineWasm, virtualModules(sources), withoutCheckKinds],
    outdir: '.',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node18',
    mainFields: ['module', 'main'],
    // fflate's build for Node loads worker_threads, which nothing here uses.
    alias: { fflate: 'fflate/browser' },
    define: { __dirname: '"."', __filename: '""' },
    minify: true,
    metafile: true,
    write: false,
  });
  refuseAuthoringCode(metafile);
  const modules: VerifierParts['modules'] = {};
  for (const file of outputFiles) {
    const { code } = await transform(withPlainExports(file.text), {
      format: 'cjs',
      minify: true,
      supported: { 'dynamic-import': false },
    });
    const { imports, inputs } = metafile.outputs[basename(file.path)]!;
    modules[basename(file.path, '.js')] = {
      code,
      // What a format imports on demand comes with it. A script that another imports on demand is the export's choice.
      imports: imports
        .filter((it) => !it.external)
        .map((it) => basename(it.path, '.js'))
        .filter((name) => !SCRIPTS.includes(name)),
      credits: creditsOf(inputs),
    };
  }
  return { modules };
}
