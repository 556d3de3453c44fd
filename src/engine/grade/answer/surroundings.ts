import type { Mention } from './reply';

export interface Reading {
  text: string;
  prompt: string;
  /** The texts of the prompt's own mentions, which a reply may repeat without offering them. */
  given: string[];
  /** Numbers count things; a free text has rivals that no finder can point out. */
  kind: 'counts' | 'free' | 'other';
}

/** A mention with what stands around it. */
export interface Placed extends Mention {
  said: string;
  before: string;
  after: string;
  /** It repeats the question, or places the answer, or is no value at all. */
  isContext: boolean;
}

/** The small words between a cue and the value that it leads to. */
export const FILLER = String.raw`(?:(?:the|an?|on|at|in|by|about|around|exactly|be|is|actually|really|quite|option|choice) ){0,3}["'($€£¥]?$`;

/** Matches a text that ends in one of the words, or in one and some filler. */
export const leadingTo = (words: string): RegExp => new RegExp(`(?:${words})[:,]? ?${FILLER}`, 'i');
