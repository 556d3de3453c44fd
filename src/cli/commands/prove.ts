import { InputError } from '../../engine/base/errors';
import { bundleWarnings } from '../../engine/bundle/warnings';
import type { Verdict } from '../../engine/grade/types';
import type { AttemptResult, Proof } from '../../engine/prove/types';
import { planTask, proveTask } from '../../engine/suite/plan';
import type { Instance } from '../../engine/suite/types';
import { withReadersRun } from '../../node/export';
import { APPLICATION_OPTIONS, withApplication } from '../application-options';
import { BUNDLE_OPTIONS, bundleOptions } from '../bundle-options';
import { command } from '../command';
import { countOf, describeShipped, reportDropped } from '../export-suite';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';
import { answeredTask, CHOOSE_OPTION, section } from '../questions';

function stateLine(name: string, { verdict, checks }: Verdict, isExpected: boolean, note?: string): string {
  const failed = checks.filter(({ passed }) => !passed);
  const mark = note ? 'left out' : isExpected ? 'ok' : 'WRONG';
  const ids = failed.length > 0 ? ` (${failed.map(({ id }) => id).join(', ')})` : '';
  return `${mark.padEnd(10)}${name}: ${note ?? verdict + ids}`;
}

function attemptLine({ name, verdict, agrees, setAside, ungraded }: AttemptResult): string {
  return stateLine(name, verdict, agrees, setAside ? 'set aside' : ungraded);
}

function account({ seed, end, attempts, refusals, warnings }: Proof, entries: Instance[]): string {
  const states = [
    stateLine('seed', seed, seed.verdict === 'fail'),
    stateLine('end', end, end.verdict === 'pass'),
    ...attempts.map(attemptLine),
  ];
  return [
    ...section(
      'Checks',
      end.checks.map(({ id, description }) => `${id}: ${description}`),
    ),
    ...section('Verdicts', states),
    ...section(
      'Warnings',
      warnings.map(({ message }) => message),
    ),
    ...section(
      'Refusals',
      refusals.map(({ message }) => message),
    ),
    entries[0]
      ? `${describeShipped(entries[0])}\nReady to export ${countOf(entries.length, 'task')}.`
      : 'The export would be refused.',
  ].join('\n\n');
}

export const run = command(
  {
    operands: ['CAPTURE'],
    about:
      "Grades the seed, the end and each attempt, and gives the export's refusals and warnings. Writes nothing. Exits 2 when the export would be refused.",
    options: {
      task: { value: 'FILE', help: 'The task to prove' },
      ...CHOOSE_OPTION,
      ...BUNDLE_OPTIONS,
      json: { help: 'Print the proof as JSON' },
      ...APPLICATION_OPTIONS,
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    if (values.task === undefined) throw new InputError('prove needs a task: give --task FILE.');
    const { target, ...options } = bundleOptions(values);
    const written = readTaskFile(values.task);
    const loaded = await readRecording(path, values, written);
    const task = withApplication(answeredTask(written, loaded, values.choose), values);
    const recording = await withReadersRun(task, loaded, (line) => console.error(`running reader: ${line}`));
    const { entries, dropped, refusals, warnings } = planTask(task, recording, options);
    const [first] = entries;
    const proof: Proof = {
      ...proveTask(task, recording),
      refusals,
      warnings: [...warnings, ...(first ? bundleWarnings(first.task, first.recording, target) : [])],
    };
    const tasks = entries.map((entry) => entry.task.name);
    reportDropped(dropped);
    if (values.json) console.log(JSON.stringify({ ready: !!first, tasks, dropped, ...proof }, null, 2));
    else console.log(account(proof, entries));
    return first ? 0 : 2;
  },
);
