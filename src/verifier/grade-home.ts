import { resolve } from 'node:path';
import { unpackedSize } from '../engine/bundle/unpacked-size';
import { recogniseIdentity, textsOf, type VeiledIdentity } from '../engine/bundle/veiled-identity';
import { viewHome } from '../engine/capture/home-views';
import { loadFormats, loadWrappers } from '../engine/capture/load-formats';
import { SHIPPED_HOME } from '../engine/capture/scrub';
import { scrubbedViews } from '../engine/capture/ship';
import type { HomeViews, Identity, ReaderAnswer } from '../engine/capture/types';
import { errorVerdict, grade } from '../engine/grade/grade';
import type { Pictures } from '../engine/grade/judge';
import { needsOf } from '../engine/grade/needs';
import { preflightProblem, type StartFacts } from '../engine/grade/preflight';
import { standInsFor } from '../engine/grade/stand-ins';
import type { GradeInput, Reference, Verdict } from '../engine/grade/types';
import type { Toolkit } from '../engine/formats/lens';
import { singleChecks } from '../engine/task/checks';
import type { Task } from '../engine/task/schema';
import { InputError } from '../engine/base/errors';
import type { Home } from '../engine/base/home';
import { readAnswerFile } from './answer-file';
import { gradeCapped, needsCaps } from './capped';
import { locateHome } from './paths';
import { readHome } from './read-home';

/** A task with all that it is graded against. */
export interface Job {
  task: Task;
  toolkit: Toolkit;
  reference?: Reference;
  recorder?: VeiledIdentity;
  recordedBytes?: number;
  start: StartFacts;
  examples?: Omit<Pictures, 'shown'>;
}

export interface VerdictLine extends Verdict {
  settled?: boolean;
  read_cut?: boolean;
  /** With `--preflight`: the home is fit for an agent to start on. */
  ready?: boolean;
}

export interface GradeOptions {
  answer?: string;
  answerFile?: string;
  screenshot?: string;
  settle?: boolean;
  preflight?: boolean;
  /** The running program is a command of ours, which may be run again under caps. A library's caller is not. */
  mayRunAgain?: boolean;
}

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

function recorderOf({ recorder, reference }: Job, views: HomeViews, files: string[]): Identity | undefined {
  if (!recorder) return undefined;
  const states = reference ? [views, reference.seed, reference.end] : [views];
  return recogniseIdentity(
    recorder,
    states.flatMap((state) => files.flatMap((path) => textsOf(state, path))),
  );
}

/** Throws only for what the agent cannot have caused; the caller turns that into an `error` line. */
export async function gradeHome(
  job: Job,
  folder: string,
  { answer, answerFile, screenshot, settle, preflight, mayRunAgain }: GradeOptions,
): Promise<VerdictLine> {
  const { task, reference } = job;
  const root = locateHome(folder);
  const needs = needsOf(task, reference);
  const read = (beforeEachFile?: () => void): Home => readHome(root, needs, beforeEachFile);
  const { home, ...settling } = settle
    ? await (await import('./settle')).settle(needs, read)
    : { home: read() };
  const found = viewHome(home, preflight ? job.toolkit : { ...job.toolkit, standInFor: standInsFor(task) });
  await loadWrappers(found, needs.files);
  if (needsCaps(unpackedSize(found, needs.files), job.recordedBytes ?? 0)) {
    if (!mayRunAgain)
      throw new InputError(
        `The files in ${folder} are too large to grade in this process. Run the bundle's verifier, or "checksmith verify".`,
      );
    return { ...(await gradeCapped(task, { views: found })), ...settling };
  }
  for (const state of reference ? [found, reference.seed, reference.end] : [found])
    await loadFormats(state, needs.files);
  const recorder = recorderOf(job, found, needs.files);
  const views = recorder ? scrubbedViews(found, recorder) : found;
  if (recorder) await loadFormats(views, needs.files);
  const verdict = grade(task, {
    views,
    reference,
    homeSpellings: [...new Set([SHIPPED_HOME, recorder?.home ?? SHIPPED_HOME, resolve(folder), root])],
    readerAnswers: await askReaders(task, home),
    judgements: await askJudge(job, screenshot),
    answer: answer ?? (answerFile === undefined ? undefined : readAnswerFile(answerFile)),
  });
  if (!preflight || verdict.verdict === 'error') return { ...verdict, ...settling };
  const problem = preflightProblem(job.start, views, verdict);
  return { ...verdict, ...(problem && errorVerdict(problem)), ...settling, ready: !problem };
}
