import { own } from '../base/json-value';
import type { OpenQuestion } from '../edits/types';
import type { Choices, Question } from '../task/policy';

const ORDINARY_WEIGHT = 0.5;
/** Answering one brings up the next. */
const MOST_OPEN = 5;

/** `ask` answers a question with the author's choice or its default. `raised` lists them, the most consequential first. */
export function questionsWith(choices: Choices): {
  ask(question: OpenQuestion): string;
  raised(): Question[];
} {
  const asked = new Map<string, OpenQuestion>();
  return {
    ask(question) {
      const choice = own(choices, question.id);
      const chosen = question.options.find((it) => it.id === choice)?.id ?? question.chosen;
      if (!asked.has(question.id)) asked.set(question.id, { ...question, chosen });
      return asked.get(question.id)!.chosen;
    },
    raised() {
      let open = 0;
      return [...asked.values()]
        .sort((a, b) => (b.weight ?? ORDINARY_WEIGHT) - (a.weight ?? ORDINARY_WEIGHT))
        .filter(({ id }) => Object.hasOwn(choices, id) || ++open <= MOST_OPEN)
        .map(({ id, text, chosen, options }) => ({ id, text, chosen, options }));
    },
  };
}
