// The library's public face, for Node. Its signatures name only the types declared here: the build turns this
// one file into the package's declarations.
import { openCapture } from './engine/capture/open';
import { loadRecording } from './engine/capture/recording';
import type { Recording } from './engine/capture/types';
import { errorVerdict } from './engine/grade/grade';
import { draftWith } from './engine/prove/answers';
import { proveTask } from './engine/suite/plan';
import { parseTask as parseTaskText } from './engine/task/parse';
import { optionsForTask } from './engine/task/recording-options';
import type { Task as CheckedTask } from './engine/task/schema';
import { InputError as EngineInputError, messageOf } from './engine/base/errors';
import { exportProved, withReadersRun } from './node/export';
import { jobOf } from './node/job';
import { toolkit } from './node/toolkit';
import { openTree } from './node/tree';
import { proposeFromRuns } from './node/revise';
import { reviewRuns } from './node/review-runs';
import { verifierOf, verifiersIn } from './node/verifiers';
import { viewOfFile } from './node/view';
import { gradeHome } from './verifier/grade-home';

/** A task file's content. `checksmith/task.schema.json` has every field. */
export interface Task {
  name: string;
  prompt: string;
  checks: Check[];
  [field: string]: unknown;
}

export interface Check {
  kind: string;
  id?: string;
  guard?: boolean;
  goal?: string;
  [field: string]: unknown;
}

/** A capture that `readCapture` has loaded. */
export interface Capture {
  readonly name: string;
  /** The prompt that the capture suggests. */
  readonly prompt: string | null;
  readonly ownedPaths: readonly string[];
  /** The files that differ between the seed and the end. */
  readonly changed: readonly string[];
  /** Files that could not be read. */
  readonly problems: readonly { path: string; message: string }[];
}

export interface Verdict {
  verdict: 'pass' | 'fail' | 'error';
  score: 1 | 0 | null;
  progress: number | null;
  clean: boolean | null;
  reward: number | null;
  checks: {
    id: string;
    passed: boolean;
    description: string;
    expected?: unknown;
    actual?: unknown;
    undecided?: true;
  }[];
  /** Why it is an error. */
  reason?: string;
}

export interface Finding {
  code: string;
  message: string;
  check?: string;
  attempt?: string;
}

export interface Proof {
  seed: Verdict;
  end: Verdict;
  attempts: { name: string; label: 'right' | 'wrong'; verdict: Verdict; agrees: boolean }[];
  /** Any one of these blocks the export. */
  refusals: Finding[];
  warnings: Finding[];
}

export interface Exported {
  /** The names of the tasks that were written. */
  tasks: string[];
  /** Instances that could not be proved. */
  dropped: { label: string; reasons: string[] }[];
  warnings: Finding[];
}

export interface Question {
  id: string;
  text: string;
  /** The id of the option in force. */
  chosen: string;
  options: {
    id: string;
    text: string;
    add_to_prompt?: string;
    example?: { accepts?: string; rejects?: string };
  }[];
}

export interface Draft {
  task: Task;
  /** What the prompt leaves open. Answer them with `choices`. */
  questions: Question[];
  /** What may differ from the recording, and why. */
  policy: { place: { file: string; pointer?: string }; expect: string; basis: string; reason: string }[];
  lessons: string[];
}

export interface Brief {
  name: string;
  prompt: string;
  /** An option's id by its question's id. */
  choices?: Record<string, string>;
}

/** The graded runs of one task. */
export interface Review {
  task: string;
  runs: (Omit<Verdict, 'checks'> & { home: string; failed: string[] })[];
  rate: { passed: number; of: number; value: number; interval: [number, number] } | null;
  /** The failed runs, those that fail alike together. */
  groups: { reason: string; runs: string[] }[];
}

export interface Revision {
  task: Task;
  changes: string[];
  /** Every run whose verdict would change, with the new one. */
  flips: { home: string; verdict: Verdict['verdict'] }[];
  /** Marked runs that no sound change agrees with. */
  unmet: string[];
}

/** A fault in a capture, a task or an option, or a refused export. Its message is for the user. */
export const InputError: new (message?: string) => Error = EngineInputError;

/** A task says what else it owns, so a capture is read anew for it. */
const loaders = new WeakMap<Capture, (task: CheckedTask) => Promise<Recording>>();

/** Loads a folder or a zip. Give the task's prompt, since a by-product that it names counts as a document. */
export async function readCapture(
  path: string,
  options: { prompt?: string; seedCheckpoint?: string; endCheckpoint?: string } = {},
): Promise<Capture> {
  const capture = await openCapture(await openTree(path));
  const recording = await loadRecording(capture, toolkit, options);
  const byOptions = new Map<string, Promise<Recording>>();
  loaders.set(recording, (task) => {
    const wanted = optionsForTask(options, task);
    const key = JSON.stringify(wanted);
    return byOptions.get(key) ?? byOptions.set(key, loadRecording(capture, toolkit, wanted)).get(key)!;
  });
  return recording;
}

/** Throws InputError, with the line and column of each problem. */
export function parseTask(text: string, fileName = 'the task'): Task {
  return parseTaskText(text, fileName);
}

/** The task that Checksmith would ship unedited. */
export function recommendTask(capture: Capture, wanted: Brief): Task {
  return draftTask(capture, wanted).task;
}

/** That task, with its questions and its policy. An answer to no question throws InputError. */
export function draftTask(capture: Capture, wanted: Brief): Draft {
  const { task, questions, policy, lessons } = draftWith(wanted.choices ?? {}, wanted, capture as Recording);
  return { task, questions, policy, lessons };
}

/** A file as checks see it, through its own lens unless another is named, or "none". */
export function viewFile(
  path: string,
  options: { lens?: string; pointer?: string } = {},
): Promise<{ lens?: string; value: unknown }> {
  return viewOfFile(path, options);
}

/** Grades homes, or folders of them, by a bundle's path or by a task with its capture. */
export async function gradeRuns(
  by: string | { task: Task; capture: Capture },
  folders: string[],
  options: { task?: string; answerFile?: string; screenshot?: string } = {},
): Promise<Review[]> {
  if (typeof by === 'string') return reviewRuns(await verifiersIn(by), folders, options);
  const valid = checked(by.task);
  return reviewRuns([verifierOf(valid, await loaders.get(by.capture)!(valid))], folders, options);
}

/** Grades the capture's states, and says what would block an export. It runs the task's readers. */
export async function prove(task: Task, capture: Capture): Promise<Proof> {
  const valid = checked(task);
  return proveTask(valid, await answered(valid, capture));
}

/** Writes the bundle to a new folder or `.zip`. It runs the task's readers. A refusal throws InputError. */
export async function exportTask(
  task: Task,
  capture: Capture,
  out: string,
  options: { target?: 'agent-env' | 'harbor' | 'osworld'; instances?: number; randomSeed?: number } = {},
): Promise<Exported> {
  const valid = checked(task);
  const { entries, dropped, warnings } = await exportProved(
    valid,
    await answered(valid, capture),
    out,
    options,
  );
  return { tasks: entries.map((entry) => entry.task.name), dropped, warnings };
}

/** Grades a home as the task's verifier would. It never throws: a fault is the verdict `error`. */
export async function verify(
  task: Task,
  home: string,
  options: { capture?: Capture; answer?: string } = {},
): Promise<Verdict> {
  try {
    const valid = checked(task);
    const job = await jobOf(valid, options.capture && (await loaders.get(options.capture)!(valid)));
    return await gradeHome(job, home, { answer: options.answer });
  } catch (error) {
    return errorVerdict(messageOf(error));
  }
}

/** The change that makes a task agree with marked runs. A run marked right stands for those that fail alike. */
export async function reviseTask(
  task: Task,
  capture: Capture,
  folders: string[],
  marks: { right?: string[]; wrong?: string[] },
): Promise<Revision> {
  const valid = checked(task);
  return proposeFromRuns(valid, await loaders.get(capture)!(valid), folders, marks);
}

function checked(task: Task): CheckedTask {
  return parseTaskText(JSON.stringify(task, null, 2), 'the task');
}

async function answered(task: CheckedTask, capture: Capture): Promise<Recording> {
  return withReadersRun(task, await loaders.get(capture)!(task), () => undefined);
}
