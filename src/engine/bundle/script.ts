import { InputError } from '../base/errors';
import { asciiJson } from './files';
import type { VerifierParts } from './types';

const DATA_OPENING = 'const data = JSON.parse(';

const LOADER = `const loaded = new Map();
const builtin = createRequire(import.meta.url);
function load(id) {
  if (!id.startsWith('./')) return builtin(id);
  const name = id.slice('./'.length, -'.js'.length);
  if (!loaded.has(name)) {
    const module = { exports: {} };
    modules[name](module, load);
    loaded.set(name, module.exports);
  }
  return loaded.get(name);
}`;

export interface Script {
  /** One line, for the comment at the top. */
  usage: string;
  /** The part whose `main(data, plugins)` runs. */
  entry: string;
  /** Parts that the entry imports on demand. */
  optional?: readonly string[];
  /** Parts whose exports `main` is handed. */
  plugins?: readonly string[];
  data: object;
}

/** One self-contained ES module, holding the named parts and what they import and nothing else. */
export function composeScript(parts: VerifierParts, script: Script): string {
  const { usage, entry, optional = [], plugins = [], data } = script;
  const names = new Set([entry, ...optional, ...plugins]);
  const bodies: string[] = [];
  for (const name of names) {
    const part = parts.modules[name];
    if (!part) throw new Error(`The build has no part named ${name}. Run "npm run build".`);
    part.imports.forEach((it) => names.add(it));
    // The parentheses make V8 compile the body at once rather than parse it twice.
    bodies.push(`${asciiJson(name)}: (function (module, require) {\n${part.code}}),`);
  }
  const credits = new Set([...names].flatMap((name) => parts.modules[name]!.credits));
  const loading = (name: string): string => `load(${asciiJson(`./${name}.js`)})`;
  return `#!/usr/bin/env node
// Written by Checksmith. Needs Node 18 or later.
${[usage, ...[...credits].map((credit) => `Holds code of ${credit}`)].map((line) => `// ${line}`).join('\n')}
import { createRequire } from 'node:module';
${DATA_OPENING}${asciiJson(JSON.stringify(data))});
const modules = {
${bodies.join('\n')}
};
${LOADER}
${loading(entry)}.main(data, { url: import.meta.url, plugins: [${plugins.map(loading).join(', ')}] });
`;
}

/** Reads back what `composeScript` embedded, without running the script. */
export function dataOfScript(text: string, fileName: string): unknown {
  const start = text.indexOf(`\n${DATA_OPENING}`) + 1;
  try {
    return JSON.parse(JSON.parse(text.slice(start + DATA_OPENING.length, text.indexOf(');\n', start))));
  } catch {
    throw new InputError(`${fileName} is not a script that Checksmith wrote. Export the bundle again.`);
  }
}
