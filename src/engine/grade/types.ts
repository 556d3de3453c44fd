import type { GradeInput as CheckInput, Outcome, Reference } from '../checks/types';
import type { AnswerCheck } from '../task/answer-check';

export type { Outcome, Reference };

export interface GradeInput extends CheckInput {
  /** What the agent's reply answers. `grade` fills it in. */
  question?: { prompt: string; checks: readonly AnswerCheck[] };
}

export interface CheckResult extends Outcome {
  id: string;
  /** The check in words, followed by the reason when it failed. */
  description: string;
  guard?: true;
  goal?: string;
}

export interface Verdict {
  verdict: 'pass' | 'fail' | 'error';
  score: 1 | 0 | null;
  progress: number | null;
  clean: boolean | null;
  reward: number | null;
  checks: CheckResult[];
  /** The agent gave up a task that can be done, which fails it whatever the checks say. */
  declined?: true;
  /** Only with `error`. */
  reason?: string;
}

/** What a host must load from a home before grading it. */
export interface Needs {
  /** With each database's side files. */
  files: string[];
  /** Folders whose own files must be among the home's `paths`. Their bytes are not read. */
  folders: string[];
  /** As a check's `reads` has them. */
  trees?: string[];
  listed?: string[];
}
