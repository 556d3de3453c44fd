// npm run accuracy -- FOLDER... [--teach ATTEMPT]...
// Exports each case from its seed, its end and its prompt, then grades its attempts with the emitted verifier.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { teach: { type: 'string', multiple: true, default: [] } },
});

function casesIn(folder: string): string[] {
  if (existsSync(join(folder, 'case.json'))) return [folder];
  const folders = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return folders.flatMap(({ name }) => casesIn(join(folder, name)));
}

/** By attempt. A task that is not exported gets every attempt wrong. */
function verdictsOf(folder: string, scratch: string): Map<string, string> {
  const attempts = readdirSync(folder).filter((name) => /^(right|wrong)-[^.]+$/.test(name));
  const taught = attempts.filter((name) => values.teach.includes(name));
  const [capture, bundle] = [join(scratch, 'capture'), join(scratch, 'bundle')];
  for (const state of ['seed', 'end', ...taught])
    cpSync(join(folder, state), join(capture, state), { recursive: true });
  const { prompt } = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8')) as { prompt: string };
  const exported = spawnSync(process.execPath, [
    'lib/cli.js',
    'export',
    capture,
    bundle,
    '--name',
    'task',
    '--prompt',
    prompt,
  ]);
  const verdictOf = (attempt: string): string => {
    if (exported.status !== 0) return 'not exported';
    const { stdout } = spawnSync(process.execPath, [
      join(bundle, 'verifiers/task.mjs'),
      '--home',
      join(folder, attempt),
    ]);
    return (JSON.parse(stdout.toString()) as { verdict: string }).verdict;
  };
  return new Map(attempts.filter((name) => !taught.includes(name)).map((name) => [name, verdictOf(name)]));
}

const cases = (positionals.length > 0 ? positionals : ['fixtures/corpus', 'fixtures/recorded']).flatMap(
  casesIn,
);
const tally = { pass: { met: 0, all: 0 }, fail: { met: 0, all: 0 } };
for (const folder of cases) {
  const scratch = mkdtempSync(join(tmpdir(), 'checksmith-accuracy-'));
  try {
    for (const [attempt, verdict] of verdictsOf(folder, scratch)) {
      const wanted = attempt.startsWith('right-') ? 'pass' : 'fail';
      tally[wanted].all++;
      if (verdict === wanted) tally[wanted].met++;
      else console.log(`${join(folder, attempt)}: ${verdict}`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
const { pass, fail } = tally;
console.log(
  `${cases.length} cases: ${pass.met} of ${pass.all} right accepted, ${fail.met} of ${fail.all} wrong rejected`,
);
