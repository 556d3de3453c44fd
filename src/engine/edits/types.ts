import type { Recording } from '../capture/types';
import type { Reference } from '../checks/types';
import type { Difference } from '../diff/differences';
import type { Question, Rule } from '../task/policy';
import type { SingleCheck } from '../task/schema';
import type { FileEdits } from './file-edits';
import type { PromptEvidence } from './prompt-evidence';

/** One thing that a person did, such as a sort, however many differences it left. */
export interface NamedEdit {
  /** As a person would say it, with no full stop: "Sort the rows of Orders by Date". It titles the goal. */
  sentence: string;
  /** The file that it is shown under. */
  file: string;
  /** The differences that it accounts for. No other goal demands them. */
  differences?: readonly Difference[];
  /** The changed files that it accounts for as a whole. */
  files?: readonly string[];
  /** None when the edit is only to be named, and its differences are to be demanded as they were recorded. */
  checks: SingleCheck[];
  /** The places that comparisons with the recording leave to those checks, or leave free. */
  rules: Rule[];
}

export interface OpenQuestion extends Question {
  /** From 0 to 1: how many right solutions or wrong results hang on it. The heaviest are asked first. */
  weight?: number;
}

export interface EditContext {
  recording: Recording;
  reference: Reference;
  /** The changed documents, less what earlier recognisers accounted for. */
  files: readonly FileEdits[];
  prompt: PromptEvidence;
  /** Raises a question whose `chosen` is its default, and gives the option in force. One id is asked once. */
  ask(question: OpenQuestion): string;
  /** Adds a guard beside `rest_unchanged`, for what that comparison cannot judge. */
  guard(check: SingleCheck): void;
  /** Whether the check passes on the recorded end and can be shipped. */
  holds(check: SingleCheck): boolean;
}

/** Gives the edits that it is sure of. What no recogniser accounts for is demanded as it was recorded. */
export type Recogniser = (context: EditContext) => NamedEdit[];
