import { solveRate, type Rate, type SolveRate } from '../../engine/grade/solve-rate';
import { describeReader } from '../../engine/task/readers';
import { gradeRuns, readVerifier } from '../../node/grade-runs';
import { command } from '../command';

function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

function describeRate(rate: Rate | null): string {
  if (!rate) return 'no run has a verdict';
  const [low, high] = rate.interval.map(percent);
  return `${rate.passed} of ${rate.of} = ${percent(rate.value)} (95% interval ${low} to ${high})`;
}

function account({ runs, errors, rate, rate_with_errors, failing_checks }: SolveRate): string {
  const width = runs.reduce((most, { home }) => Math.max(most, home.length), 0);
  const rows = runs.map(({ home, verdict, reason, failed, declined }) =>
    `${home.padEnd(width)}  ${verdict.padEnd(5)}  ${reason ?? (declined ? 'declined' : failed.join(', '))}`.trimEnd(),
  );
  const lines = [...rows, '', `Solve rate: ${describeRate(rate)}`, `Errors: ${errors}`];
  if (errors > 0) lines.push(`With errors as misses: ${describeRate(rate_with_errors)}`);
  if (failing_checks.length > 0) lines.push('', 'Checks that fail most:');
  for (const { id, count, description } of failing_checks) lines.push(`  ${count} x ${id}: ${description}`);
  return lines.join('\n');
}

export const run = command(
  {
    operands: ['BUNDLE', 'HOME...'],
    about:
      "Runs a bundle's verifier on the home that each run left, and gives the solve rate.\nBUNDLE is a folder or a zip. Exits 2 when no run has a verdict.",
    options: {
      task: { value: 'NAME', help: 'Which task, in a bundle that holds several' },
      'answer-file': { value: 'PATH', help: "The agent's final reply, as a path from each home" },
      screenshot: { value: 'PATH', help: 'The last screen, as a path from each home' },
      json: { help: 'Print the result as JSON' },
    },
  },
  async ([bundle = '', ...homes], values) => {
    const verifier = await readVerifier(bundle, values.task);
    for (const reader of verifier.task.readers ?? [])
      console.error(`running reader: ${describeReader(reader)}`);
    const runs = await gradeRuns(verifier, homes, {
      answerFile: values['answer-file'],
      screenshot: values.screenshot,
    });
    const result = solveRate(verifier.task, runs);
    console.log(values.json ? JSON.stringify(result, null, 2) : account(result));
    return result.rate ? 0 : 2;
  },
);
