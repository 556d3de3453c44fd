import type { AnswerCheck } from '../../task/answer-check';
import type { Json } from '../../views/json-value';
import { isElement, wholeText } from '../../views/xml/tree';
import { Stop, undecided } from '../outcome';
import { Source } from '../source';
import type { Reference } from '../types';
import { listOf } from '../values';

/** The right answer, as the task or the seed spells it. What the agent did to its own copy has no bearing. */
export function expectedValue(check: AnswerCheck, reference: Reference | undefined): Json {
  const place = check.value_from ?? check.count_from;
  if (!place) return check.value ?? null;
  if (!reference) throw new Stop(undecided('the seed that holds the right answer is not at hand'));
  try {
    const source = new Source(place, { views: reference.seed });
    const found = source.require(place.pointer);
    if (check.count_from)
      return listOf(found).filter(source.memberTest(found, check.count_from.matching)).length;
    return isElement(found.value) ? wholeText(found.value) : found.value;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    throw new Stop(undecided(`the right answer cannot be read from the seed: ${error.message}`));
  }
}
