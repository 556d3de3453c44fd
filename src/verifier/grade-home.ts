import { resolve } from 'node:path';
import { viewHome } from '../engine/capture/home-views';
import type { ReaderAnswer } from '../engine/capture/types';
import { errorVerdict, grade } from '../engine/grade/grade';
import type { Pictures } from '../engine/grade/judge';
import { needsOf } from '../engine/grade/needs';
import { preflightProblem, type StartFacts } from '../engine/grade/preflight';
import type { GradeInput, Reference, Verdict } from '../engine/grade/types';
import type { Toolkit } from '../engine/lenses/types';
import { singleChecks } from '../engine/task/checks';
import type { Task } from '../engine/task/schema';
import { InputError } from '../engine/views/errors';
import type { Home } from '../engine/views/types';
import { readAnswerFile } from './answer-file';
import { locateHome } from './paths';
import { readHome } from './read-home';
import type { Flags } from './terminal';

export const VALUE_FLAGS = ['home', 'answer', 'answer-file', 'screenshot'] as const;
export const SWITCH_FLAGS = ['settle', 'preflight'] as const;
export const FLAG_HELP = `  --answer TEXT       the agent's final reply
  --answer-file FILE  the same, from a file that the agent may or may not have written
  --screenshot FILE   the screen to judge, in place of taking a screenshot
  --settle            wait until the files have stopped changing, for at most 15 s
  --preflight         check that a freshly reset home is ready for the agent`;

/** A task with all that it is graded against. */
export interface Job {
  task: Task;
  toolkit: Toolkit;
  reference?: Reference;
  homeSpellings: readonly string[];
  start: StartFacts;
  examples?: Omit<Pictures, 'shown'>;
}

export interface VerdictLine extends Verdict {
  settled?: boolean;
  read_cut?: boolean;
  /** With `--preflight`: the home is fit for an agent to start on. */
  ready?: boolean;
}

type GradeFlags = Pick<Flags<(typeof VALUE_FLAGS)[number], string>, 'values' | 'switches'>;

export function exitCodeOf(line: VerdictLine): number {
  return line.ready ? 0 : { pass: 0, fail: 1, error: 2 }[line.verdict];
}

async function askReaders(task: Task, home: Home): Promise<GradeInput['readerAnswers']> {
  const answers: Record<string, ReaderAnswer> = {};
  for (const reader of task.readers ?? []) {
    const { runReader } = await import('./readers');
    answers[reader.id] = await runReader(reader, home.file(reader.file));
  }
  return answers;
}

async function askJudge({ task, examples }: Job, screenshot?: string): Promise<GradeInput['judgements']> {
  const questions = singleChecks(task.checks).flatMap((it) =>
    it.kind === 'screen_judge' ? [it.question] : [],
  );
  if (questions.length === 0) return undefined;
  if (!examples)
    throw new InputError("A screen judge needs the capture's seed and end screenshots as examples.");
  const { judgeScreen } = await import('./judge');
  return judgeScreen([...new Set(questions)], examples, screenshot);
}

/** Throws only for what the agent cannot have caused; the caller turns that into an `error` line. */
export async function gradeHome(
  job: Job,
  folder: string,
  { values, switches }: GradeFlags,
): Promise<VerdictLine> {
  const { task, reference } = job;
  const root = locateHome(folder);
  const needs = needsOf(task, reference);
  const read = (beforeEachFile?: () => void): Home => readHome(root, needs, beforeEachFile);
  const { home, ...settling } = switches.has('settle')
    ? await (await import('./settle')).settle(needs, read)
    : { home: read() };
  const views = viewHome(home, job.toolkit);
  const answerFile = values['answer-file'];
  const verdict = grade(task, {
    views,
    reference,
    homeSpellings: [...new Set([...job.homeSpellings, resolve(folder), root])],
    readerAnswers: await askReaders(task, home),
    judgements: await askJudge(job, values.screenshot),
    answer: values.answer ?? (answerFile === undefined ? undefined : readAnswerFile(answerFile)),
  });
  if (!switches.has('preflight') || verdict.verdict === 'error') return { ...verdict, ...settling };
  const problem = preflightProblem(job.start, views, verdict);
  return { ...verdict, ...(problem && errorVerdict(problem)), ...settling, ready: !problem };
}
