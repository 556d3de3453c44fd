import type { Attempt, FileTree, Recording, State } from '../capture/types';
import { sameFile } from '../checks/covered-files';
import type { Run } from '../grade/solve-rate';
import type { Verdict } from '../grade/types';
import { draftFor } from '../prove/answers';
import { describeFreePlace } from '../prove/policy-words';
import { gradeState } from '../recommend/grade-state';
import { withBlanksOf } from '../suite/as-written';
import { portable } from '../suite/names';
import { recordedTask } from '../suite/plan';
import { takesAnswer } from '../suite/prompt';
import { recordingFor } from '../task/recording-for';
import { isScreenTask } from '../task/run-faults';
import type { Check, Task } from '../task/schema';
import { describeCheck } from '../task/words';
import { isComparison } from './candidates';
import { Reviser } from './revise';
import { runState } from './run-state';

/** Of runs that are labelled together and that the task already agrees with, no more than this become attempts. */
const EXAMPLES_KEPT = 5;

export type Label = Attempt['label'];

export interface RunHome {
  home: string;
  tree: FileTree;
}

export interface Proposal {
  task: Task;
  /** What changes in the task, in words. */
  changes: string[];
  /** Every run whose verdict would change. */
  flips: { home: string; verdict: Verdict['verdict']; isLabelled: boolean }[];
  /** The labelled runs to keep, each with its name as an attempt. */
  attempts: { home: string; name: string }[];
  /** Labelled runs that no sound change agrees with. */
  unmet: string[];
}

/** Why the task's runs cannot be graded from their files alone. */
export function whyUnreviewable(task: Task): string | undefined {
  if (takesAnswer(task)) return "it grades the agent's reply";
  if (isScreenTask(task)) return 'it judges the screen';
  return task.readers ? 'it runs readers' : undefined;
}

/** The task has no parameters. */
export async function gradeRun({ home, tree }: RunHome, task: Task, captured: Recording): Promise<Run> {
  const recording = recordingFor(task, captured);
  return { home, verdict: gradeState(task, recording, await runState(home, tree, recording)) };
}

function attemptName(home: string, label: Label, taken: readonly string[]): string {
  const steps = home.split(/[\\/]/).filter((step) => !/^(home|user|\.*)$/.test(step));
  const stem = `${label}-${portable(steps.at(-1) ?? '').replace(/^(right|wrong)(-|$)/, '') || 'run'}`;
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

function changesBetween(before: Task, after: Task, recording: Recording): string[] {
  const answers = Object.entries(after.choices ?? {}).filter(
    ([id, option]) => before.choices?.[id] !== option,
  );
  const questions = answers.length > 0 ? draftFor(after, recording).questions : [];
  const linesOf = (checks: readonly Check[]): Set<string> =>
    new Set(checks.map((it) => describeCheck(isComparison(it) ? { ...it, except: [] } : it)));
  const placesOf = (checks: readonly Check[], list: 'except' | 'watch'): Set<string> =>
    new Set(checks.filter(isComparison).flatMap((it) => (it[list] ?? []).map(describeFreePlace)));
  const gained = (read: (checks: Check[]) => Set<string>, from: Task, to: Task): string[] => {
    const had = read(from.checks);
    return [...read(to.checks)].filter((it) => !had.has(it));
  };
  const freed = (checks: Check[]): Set<string> => placesOf(checks, 'except');
  return [
    ...questions
      .filter(({ id }) => answers.some(([it]) => it === id))
      .map(({ text, chosen, options }) => `Answer: ${text} ${options.find((it) => it.id === chosen)!.text}`),
    ...gained(linesOf, after, before).map((it) => `No longer check: ${it}`),
    ...gained(linesOf, before, after).map((it) => `Check: ${it}`),
    ...gained(freed, before, after).map((it) => `Let differ: ${it}`),
    ...[...gained(freed, after, before), ...gained((it) => placesOf(it, 'watch'), before, after)].map(
      (it) => `Hold as recorded: ${it}`,
    ),
  ];
}

/** The change to a task that makes it agree with the author's labels, and what that would do to every run. */
export async function propose(
  written: Task,
  captured: Recording,
  runs: readonly RunHome[],
  labels: ReadonlyMap<string, Label>,
): Promise<Proposal> {
  const task = recordedTask(written, captured);
  const recording = recordingFor(task, captured);
  const reviser = new Reviser(task, recording);
  const isCopy = (a: State, b: State): boolean =>
    recording.documents.every((path) => sameFile(a.views, b.views, path));
  const kept: (Attempt & { home: string })[] = [];
  const unmet: typeof kept = [];
  for (const { home, tree } of runs.filter((it) => labels.has(it.home))) {
    const label = labels.get(home)!;
    const name = attemptName(home, label, [...recording.checkpoints, ...kept.map((it) => it.name)]);
    const run = { ...(await runState(name, tree, recording)), label, home };
    const before = reviser.task;
    if (!reviser.learn(run)) {
      unmet.push(run);
      continue;
    }
    const isExample =
      kept.length < EXAMPLES_KEPT && !kept.some((it) => it.label === label && isCopy(it, run));
    if (reviser.task !== before || isExample) kept.push(run);
  }
  // A run that cannot be met may only be grouped with those that can. With none of those, its label is all there is.
  if (kept.length === 0) kept.push(...unmet.slice(0, 1));
  const taught = { ...captured, attempts: [...captured.attempts, ...kept] };
  const flips: Proposal['flips'] = [];
  for (const run of runs) {
    const [was, is] = [await gradeRun(run, task, captured), await gradeRun(run, reviser.task, taught)];
    if (was.verdict.verdict !== is.verdict.verdict)
      flips.push({ home: run.home, verdict: is.verdict.verdict, isLabelled: labels.has(run.home) });
  }
  const { checks, choices } = reviser.task;
  return {
    task: { ...written, checks: withBlanksOf(written, captured)(checks), ...(choices && { choices }) },
    changes: changesBetween(task, reviser.task, recording),
    flips,
    attempts: kept.map(({ home, name }) => ({ home, name })),
    unmet: unmet.map(({ home }) => home),
  };
}
