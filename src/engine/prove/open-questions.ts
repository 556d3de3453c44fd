import type { Choices, Question } from '../task/policy';

/** Those that the author has not answered, and that so have their default. */
export function openQuestions(questions: readonly Question[], choices: Choices = {}): Question[] {
  return questions.filter(({ id }) => !Object.hasOwn(choices, id));
}
