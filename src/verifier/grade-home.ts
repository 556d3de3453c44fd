import { resolve } from 'node:path';
import { InputError } from '../engine/base/errors';
import { kindOfFile, type FileState, type Home } from '../engine/base/home';
import { LIMITS, withNodeLimit } from '../engine/base/limits';
import { pathDigest } from '../engine/bundle/script-data';
import type { VeiledIdentity } from '../engine/bundle/veiled-identity';
import { viewHome } from '../engine/capture/home-views';
import { loadFormats, loadWrappers } from '../engine/capture/load-formats';
import { SHIPPED_HOME } from '../engine/capture/scrub';
import type { HomeViews } from '../engine/capture/types';
import { sameFile } from '../engine/checks/covered-files';
import { undecided } from '../engine/checks/outcome';
import type { Toolkit } from '../engine/formats/lens';
import { errorVerdict, grade, gradeCheck } from '../engine/grade/grade';
import type { Pictures } from '../engine/grade/judge';
import { filesNeededIn, lensReads, needsOf } from '../engine/grade/needs';
import { preflightProblem, type StartFacts } from '../engine/grade/preflight';
import type { GradeInput, Reference, Verdict } from '../engine/grade/types';
import { allowedWeight, overweightFiles } from '../engine/capture/weight';
import { singleChecks } from '../engine/task/checks';
import type { Task } from '../engine/task/schema';
import { readAnswerFile } from './answer-file';
import { locateHome } from './paths';
import { readHome, unlistedFolderIn } from './read-home';

/** A task with all that it is graded against. */
export interface Job {
  task: Task;
  toolkit: Toolkit;
  reference?: Reference;
  policy?: GradeInput['policy'];
  recorder?: VeiledIdentity;
  recordedWeight?: number;
  spared?: string[];
  readerSamples?: Record<string, string>;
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
}

export function exitCodeOf(line: VerdictLine): number {
  return line.ready ? 0 : { pass: 0, fail: 1, error: 2 }[line.verdict];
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

/** The home without the author's own files that did not ship, so that they do not count as strays. */
function withoutSpared(home: Home, { spared = [] }: Job): Home {
  if (spared.length === 0) return home;
  const digests = new Set(spared);
  return { ...home, paths: home.paths.filter((path) => !digests.has(pathDigest(path))) };
}

/** A file that far outweighs the recorded ones is not parsed, and no check passes on it. */
function withinAllowance(views: HomeViews, files: readonly string[], allowance: number): HomeViews {
  const heavy = new Set(overweightFiles(views, files, allowance));
  if (heavy.size === 0) return views;
  const { home, toolkit } = views;
  const unread: FileState = { kind: 'unreadable', reason: 'it is far too large for this task', exists: true };
  return viewHome({ ...home, file: (path) => (heavy.has(path) ? unread : home.file(path)) }, toolkit);
}

/** Throws only for what the agent cannot have caused; the caller turns that into an `error` line. */
export async function gradeHome(
  job: Job,
  folder: string,
  { answer, answerFile, screenshot, settle, preflight }: GradeOptions,
): Promise<VerdictLine> {
  const { task, reference } = job;
  const root = locateHome(folder);
  const needs = needsOf(task, reference);
  const read = (beforeEachFile?: () => void): Home => readHome(root, needs, beforeEachFile);
  const { home, ...settling } = settle
    ? await (await import('./settle')).settle(needs, read)
    : { home: read() };
  const all = viewHome(withoutSpared(home, job), job.toolkit);
  const files = filesNeededIn(all.home, needs);
  await loadWrappers(all, files);
  const allowance = job.recordedWeight === undefined ? LIMITS.nodes : allowedWeight(job.recordedWeight);
  const found = withinAllowance(all, files, allowance);
  const named = new Set(lensReads(task, reference).flatMap((it) => it.files));
  const willOpen = (path: string): boolean =>
    named.has(path) ||
    named.has(kindOfFile(path)) ||
    (reference?.end.home.file(path).kind === 'file' && !sameFile(found, reference.seed, path));
  for (const state of reference ? [found, reference.seed, reference.end] : [found])
    await loadFormats(state, state === found ? files : state.home.paths, willOpen);
  const { views, home: recordersHome } = job.recorder
    ? await (await import('./recorder')).withoutRecorder(job.recorder, found, reference, files, willOpen)
    : { views: found, home: null };
  const input: GradeInput = {
    views,
    reference,
    policy: job.policy,
    homeSpellings: [...new Set([SHIPPED_HOME, recordersHome ?? SHIPPED_HOME, resolve(folder), root])],
    readerAnswers:
      task.readers &&
      (await (await import('./readers')).askReaders(task.readers, home, job.readerSamples, preflight)),
    judgements: await askJudge(job, screenshot),
    answer: answer ?? (answerFile === undefined ? undefined : readAnswerFile(answerFile)),
  };
  const unlisted = unlistedFolderIn(home);
  const outcomeOf: typeof gradeCheck = (check, given) =>
    check.kind === 'rest_unchanged' && unlisted !== undefined
      ? undecided(`the folder ${unlisted || '~'} cannot be listed`)
      : gradeCheck(check, given);
  // Repeated cells or a database's rows may come to more nodes than the file's weight showed.
  const verdict = withNodeLimit(allowance, () => grade(task, input, outcomeOf));
  if (!preflight || verdict.verdict === 'error') return { ...verdict, ...settling };
  const problem = preflightProblem(job.start, views, verdict);
  return { ...verdict, ...(problem && errorVerdict(problem)), ...settling, ready: !problem };
}
