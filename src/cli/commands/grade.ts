import { InputError } from '../../engine/base/errors';
import { listSome } from '../../engine/base/shown';
import { rateOf, type Rate } from '../../engine/grade/solve-rate';
import { describeReader } from '../../engine/task/readers';
import { reviewRuns, type TaskReview } from '../../node/review-runs';
import { verifierOf, verifiersIn, type Verifier } from '../../node/verifiers';
import { command, type Values } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';
import { section } from '../questions';

const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 2000;

const OPTIONS = {
  capture: { value: 'CAPTURE', help: 'The recording, when a task file is given for BUNDLE' },
  task: { value: 'NAME', help: "Which of a dataset's tasks, when the runs' folders are not named for them" },
  'answer-file': { value: 'PATH', help: "The agent's final reply, as a path from each home" },
  screenshot: { value: 'PATH', help: 'The last screen, as a path from each home' },
  json: { help: 'Print the result as JSON' },
  ...CAPTURE_OPTIONS,
} as const;

function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

function describeRate(rate: Rate | null): string {
  if (!rate) return 'no run has a verdict';
  const [low, high] = rate.interval.map(percent);
  return `${rate.passed} of ${rate.of} = ${percent(rate.value)} (95% interval ${low} to ${high})`;
}

function account({ runs, errors, rate, rate_with_errors, failing_checks, groups }: TaskReview): string {
  const width = runs.reduce((most, { home }) => Math.max(most, home.length), 0);
  const rows = runs.map(({ home, verdict, reason, failed, declined }) =>
    `${home.padEnd(width)}  ${verdict.padEnd(5)}  ${reason ?? (declined ? 'declined' : failed.join(', '))}`.trimEnd(),
  );
  const lines = [...rows, '', `Solve rate: ${describeRate(rate)}`, `Errors: ${errors}`];
  if (errors > 0) lines.push(`With errors as misses: ${describeRate(rate_with_errors)}`);
  if (failing_checks.length > 0) lines.push('', 'Checks that fail most:');
  for (const { id, count, description } of failing_checks) lines.push(`  ${count} x ${id}: ${description}`);
  const grouped = groups.flatMap((it) => [`${it.runs.length} x ${it.reason}`, `    ${listSome(it.runs, 4)}`]);
  return [lines.join('\n'), ...section('Failures by reason:', grouped)].join('\n\n');
}

/** Each task's own account is under `tasks`. */
function datasetResult(
  tasks: TaskReview[],
): Omit<TaskReview, 'task' | 'failing_checks'> & { tasks: TaskReview[] } {
  const total = (key: 'passed' | 'failed' | 'errors'): number => tasks.reduce((sum, it) => sum + it[key], 0);
  const [passed, failed, errors] = [total('passed'), total('failed'), total('errors')];
  return {
    runs: tasks.flatMap(({ task, runs }) => runs.map((run) => ({ task, ...run }))),
    ...{ passed, failed, errors },
    rate: rateOf(passed, passed + failed),
    rate_with_errors: rateOf(passed, passed + failed + errors),
    groups: tasks.flatMap(({ task, groups }) => groups.map((group) => ({ task, ...group }))),
    tasks,
  };
}

/** A terminal gets one line that is rewritten, and a log a line now and then. */
function progressPrinter(): (done: number, total: number) => void {
  let last = 0;
  return (done, total) => {
    if (total === 1 || (done < total && Date.now() - last < PROGRESS_EVERY_MS)) return;
    last = Date.now();
    process.stderr.write(
      `Graded ${done} of ${total} runs${process.stderr.isTTY && done < total ? '\r' : '\n'}`,
    );
  };
}

async function verifiersOf(path: string, values: Values<typeof OPTIONS>): Promise<Verifier[]> {
  if (values.capture === undefined) {
    if (/\.jsonc?$/i.test(path))
      throw new InputError(`${path} is a task file. Give its recording, as --capture CAPTURE.`);
    return verifiersIn(path);
  }
  const task = readTaskFile(path);
  return [verifierOf(task, await readRecording(values.capture, values, task))];
}

export const run = command(
  {
    operands: ['BUNDLE', 'HOME...'],
    about: `Grades the home that each run left, gives the solve rate, and groups the failures by reason.
BUNDLE is a folder or a zip, or a task file with --capture. A HOME may also be a folder of runs.
Exits 2 when no run has a verdict.`,
    options: OPTIONS,
  },
  async ([bundle = '', ...folders], values) => {
    const verifiers = await verifiersOf(bundle, values);
    const chosen = verifiers.filter(({ task }) => (values.task ?? task.name) === task.name);
    for (const line of new Set(chosen.flatMap(({ task }) => task.readers ?? []).map(describeReader)))
      console.error(`running reader: ${line}`);
    const reviews = await reviewRuns(verifiers, folders, {
      ...values,
      answerFile: values['answer-file'],
      onProgress: progressPrinter(),
    });
    const result = chosen.length === 1 ? reviews[0]! : datasetResult(reviews);
    if (values.json) console.log(JSON.stringify(result, null, 2));
    else if (chosen.length === 1) console.log(account(reviews[0]!));
    else {
      for (const review of reviews) console.log(`== ${review.task}\n${account(review)}\n`);
      console.log(`Solve rate over all tasks: ${describeRate(result.rate)}`);
    }
    return result.rate ? 0 : 2;
  },
);
