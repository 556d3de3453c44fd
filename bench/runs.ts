import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure } from './figure';
import { node, runOnce } from './processes';

const CASE = 'fixtures/corpus/calc-xlsx-add-row';
const RUNS = 200;

export function runFigures(scratch: string): Figure[] {
  const { prompt } = JSON.parse(readFileSync(join(CASE, 'case.json'), 'utf8')) as { prompt: string };
  const [bundle, runs] = [join(scratch, 'bundle'), join(scratch, 'runs')];
  runOnce(node('lib/cli.js', 'export', CASE, bundle, '--name', 'task', '--prompt', prompt));
  const homes = Array.from({ length: RUNS }, (_, i) => join(runs, String(i)));
  homes.forEach((home, i) => cpSync(join(CASE, `right-${1 + (i % 2)}`), home, { recursive: true }));
  const apart = homes.map((home) => runOnce(node(join(bundle, 'verifiers/task.mjs'), '--home', home)).ms);
  const together = runOnce(node('lib/cli.js', 'grade', bundle, runs)).ms;
  return [
    {
      work: `\`grade\` on ${RUNS} runs of a workbook task, to as many verifier processes`,
      value: together / apart.reduce((sum, ms) => sum + ms),
      unit: '×',
      bar: 0.25,
    },
  ];
}
