import { own } from '../base/json-value';
import type { OpenQuestion } from '../edits/types';
import type { Choices, Question } from '../task/policy';

const ORDINARY_WEIGHT = 0.5;

/** Gathers the questions that drafting raises, and answers each with the author's choice or its default. */
export class Questions {
  private readonly raised = new Map<string, OpenQuestion>();

  constructor(private readonly choices: Choices) {}

  readonly ask = (question: OpenQuestion): string => {
    const choice = own(this.choices, question.id);
    const chosen = question.options.find((it) => it.id === choice)?.id ?? question.chosen;
    if (!this.raised.has(question.id)) this.raised.set(question.id, { ...question, chosen });
    return this.raised.get(question.id)!.chosen;
  };

  /** The most consequential first. */
  get all(): Question[] {
    return [...this.raised.values()]
      .sort((a, b) => (b.weight ?? ORDINARY_WEIGHT) - (a.weight ?? ORDINARY_WEIGHT))
      .map(({ id, text, chosen, options }) => ({ id, text, chosen, options }));
  }
}
