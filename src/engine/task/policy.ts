export { BASES, type Basis, type Expectation, type Rule } from '../diff/rule';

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
