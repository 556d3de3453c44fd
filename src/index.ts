// The library's public face, for Node. Its signatures name only the types declared here: the build turns this
// one file into the package's declarations.
import { openCapture } from './engine/capture/open';
import { loadRecording } from './engine/capture/recording';
import type { Recording } from './engine/capture/types';
import { errorVerdict } from './engine/grade/grade';
import { recommend } from './engine/recommend/recommend';
import { proveTask } from './engine/suite/plan';
import { parseTask as parseTaskText } from './engine/task/parse';
import type { Task as CheckedTask } from './engine/task/schema';
import { InputError as EngineInputError, messageOf } from './engine/base/errors';
import { exportProved, withReadersRun } from './node/export';
import { jobOf } from './node/job';
import { toolkit } from './node/toolkit';
import { openTree } from './node/tree';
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

/** A fault in a capture, a task or an option, or a refused export. Its message is for the user. */
export const InputError: new (message?: string) => Error = EngineInputError;

/** Loads a folder or a zip. Give the task's prompt, since a by-product that it names counts as a document. */
export async function readCapture(
  path: string,
  options: { prompt?: string; seedCheckpoint?: string; endCheckpoint?: string } = {},
): Promise<Capture> {
  return loadRecording(await openCapture(await openTree(path)), toolkit, options);
}

/** Throws InputError, with the line and column of each problem. */
export function parseTask(text: string, fileName = 'the task'): Task {
  return parseTaskText(text, fileName);
}

/** The task that Checksmith would ship unedited. */
export function recommendTask(capture: Capture, wanted: { name: string; prompt: string }): Task {
  return recommend(capture as Recording, wanted).task;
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
  const { entries, dropped, warnings } = exportProved(valid, await answered(valid, capture), out, options);
  return { tasks: entries.map((entry) => entry.task.name), dropped, warnings };
}

/** Grades a home as the task's verifier would. It never throws: a fault is the verdict `error`. */
export async function verify(
  task: Task,
  home: string,
  options: { capture?: Capture; answer?: string } = {},
): Promise<Verdict> {
  try {
    const job = await jobOf(checked(task), options.capture as Recording | undefined);
    return await gradeHome(job, home, { answer: options.answer });
  } catch (error) {
    return errorVerdict(messageOf(error));
  }
}

function checked(task: Task): CheckedTask {
  return parseTaskText(JSON.stringify(task, null, 2), 'the task');
}

function answered(task: CheckedTask, capture: Capture): Promise<Recording> {
  return withReadersRun(task, capture as Recording, () => undefined);
}
