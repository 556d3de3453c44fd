import type { FreePlace } from '../checks/schemas';

/** What a rule rests on, strongest first. */
export const BASES = ['author', 'attempt', 'format', 'prompt', 'hint'] as const;
export type Basis = (typeof BASES)[number];

/** What a place must hold. From `near` on, a check of the task holds it to that, so comparisons leave it alone. */
export type Expectation =
  | 'same'
  | 'any'
  | 'unordered'
  | 'near'
  | 'within a region'
  | 'of a colour family'
  | 'holds these words'
  | 'computes as'
  | 'similar to';

/** One line of the policy. A place that no rule names must be the same. */
export interface Rule {
  place: Omit<FreePlace, 'reason'>;
  expect: Expectation;
  basis: Basis;
  /** A clause that starts in lower case: "the prompt names no shade". */
  reason: string;
}

export interface QuestionOption {
  id: string;
  text: string;
  /** The words that make the prompt ask for what this option demands. */
  add_to_prompt?: string;
  /** A small result that this option accepts, and one that it rejects. */
  example?: { accepts?: string; rejects?: string };
}

/** A demand that only the recording supports, or a freedom that only a hint does. */
export interface Question {
  /** The same for the same recording, whatever the prompt, so that an answer survives redrafting. */
  id: string;
  text: string;
  /** The author's answer, or else the default. */
  chosen: string;
  options: QuestionOption[];
}

/** The author's answers: an option's id by its question's id. */
export type Choices = Readonly<Record<string, string>>;
