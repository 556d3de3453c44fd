/** What a rule rests on, strongest first. */
export const BASES = ['author', 'attempt', 'format', 'prompt', 'hint'] as const;
export type Basis = (typeof BASES)[number];

/** What an author may free at a place, short of all of it. */
export const ASPECTS = ['order', 'additions', 'layout', 'look', 'new', 'values'] as const;

/** What a place must hold. From `near` on, a check of the task holds it to that, so comparisons leave it alone. */
export type Expectation =
  | 'same'
  | 'any'
  | 'later'
  | 'unordered'
  | 'near'
  | 'within a region'
  | 'of a colour family'
  | 'holds these words'
  | 'computes as'
  | 'similar to';

export interface Place {
  file: string;
  pointer?: string;
  line?: string;
  /** `upkeep` and `unrecorded` tell what every comparison forgives: the format's upkeep, and fields that neither state has. */
  only?: (typeof ASPECTS)[number] | 'upkeep' | 'unrecorded';
}

/** One line of the policy. A place that no rule names must be the same. */
export interface Rule {
  place: Place;
  expect: Expectation;
  basis: Basis;
  /** A clause that starts in lower case: "the prompt names no shade". */
  reason: string;
  /** It loosens the edit itself, so `as_recorded` applies it only if its `except` repeats it. */
  loosensEdit?: true;
  /** The kinds of check that hold the place instead. A task that lacks one of them does not get this rule. */
  heldBy?: string[];
}
