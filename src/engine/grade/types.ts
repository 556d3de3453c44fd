import type { HomeViews, ReaderAnswer } from '../capture/types';
import type { AnswerCheck } from '../task/answer-check';
import type { Json } from '../base/json-value';

/** The recorded states that some checks compare with. A verifier embeds the part that its task needs. */
export interface Reference {
  seed: HomeViews;
  end: HomeViews;
  /** What `rest_unchanged` covers when it lists no files. */
  documents: readonly string[];
  /** The recording's other files beside the documents, which are not new when a graded home has them. */
  others?: readonly string[];
  /** Documents too large to embed, which seed and end agree on: their SHA-256 by path. */
  digests?: Readonly<Record<string, string>>;
}

/** All that grading reads. Hosts gather it first, so that grading itself is a pure function. */
export interface GradeInput {
  views: HomeViews;
  reference?: Reference;
  /** Absolute paths that all stand for the home: the captured, the scrubbed and the graded one. */
  homeSpellings?: readonly string[];
  /** By reader id. */
  readerAnswers?: Readonly<Record<string, ReaderAnswer>>;
  /** By question. */
  judgements?: Readonly<Record<string, { passed: boolean; detail: string }>>;
  /** The agent's final reply. */
  answer?: string;
  /** What that reply answers. `grade` fills it in. */
  question?: { prompt: string; checks: readonly AnswerCheck[] };
}

export interface Outcome {
  passed: boolean;
  /** Why it failed, in words. */
  reason?: string;
  expected?: Json;
  actual?: Json;
  /** It failed because something could not be read, not because of what was read. */
  undecided?: true;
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
}
