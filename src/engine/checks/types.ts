import type { Json } from '../base/json-value';
import type { HomeViews, ReaderAnswer } from '../capture/types';
import type { Rule } from '../diff/rule';
import type { LensName } from '../formats/lens';
import type { Excerpt } from './recorded/excerpt';

/** The recorded states that some checks compare with. A verifier embeds the part that its task needs. */
export interface Reference {
  seed: HomeViews;
  end: HomeViews;
  /** What `rest_unchanged` covers when it lists no files. */
  documents: readonly string[];
  /** The recording's other files beside the documents, which are not new when a graded home has them. */
  others?: readonly string[];
  /** By path, for large changed files. Only a verifier has them. */
  excerpts?: Readonly<Record<string, Excerpt>>;
  /** Documents too large to embed, which seed and end agree on: their SHA-256 by path. */
  digests?: Readonly<Record<string, string>>;
  /** In a verifier: the SHA-256 of the seed's files that checks know by that alone. */
  seedDigests?: Readonly<Record<string, string>>;
}

/** All that grading reads. Hosts gather it first, so that grading itself is a pure function. */
export interface GradeInput {
  views: HomeViews;
  reference?: Reference;
  /** What comparisons with the reference leave free, decided while authoring. */
  policy?: readonly Rule[];
  /** Absolute paths that all stand for the home: the captured, the scrubbed and the graded one. */
  homeSpellings?: readonly string[];
  /** By reader id. */
  readerAnswers?: Readonly<Record<string, ReaderAnswer>>;
  /** By question. */
  judgements?: Readonly<Record<string, { passed: boolean; detail: string }>>;
  /** The agent's final reply. */
  answer?: string;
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

/** All that the engine knows of one kind of check, apart from its schema. */
export interface CheckKind<Check> {
  /** One sentence, without a full stop. */
  sentence(check: Check): string;
  grade(check: Check, input: GradeInput): Outcome;
  /** Why a check that fits the schema still cannot be graded on any home. */
  fault?(check: Check): string | undefined;
  /** The lens that it reads through, which a verifier then carries. */
  lens?: LensName;
  /** What it cannot judge as it says on this recording, as the end of a sentence that names it. */
  caveat?(check: Check, reference: Reference): string | undefined;
  /** The files that it reads, if more than its `file` in the graded home. */
  reads?(check: Check, reference: Reference | undefined): Reads;
}

export interface Reads {
  home?: string[];
  /** Folders of the graded home with all that lies under them, or files of one kind, as `Documents/*.pdf`. */
  trees?: string[];
  /** Folders of which the names are enough, at any depth. */
  listed?: string[];
  /** A verifier embeds these. */
  seed?: string[];
  end?: string[];
  /** Files of the seed whose digest is enough. */
  digests?: string[];
}

/** What a folder of checks exports: one entry for each kind in its schema. */
export type CheckKinds<Check extends { kind: string }> = {
  [Kind in Check['kind']]: CheckKind<Extract<Check, { kind: Kind }>>;
};
