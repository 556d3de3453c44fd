import { parsePointer, printPointer } from '../../pointer/pointer';
import { resolve } from '../../pointer/resolve';
import { parseSelector } from '../../pointer/selector';
import type { AnswerCheck } from '../../task/answer-check';
import type { Json } from '../../base/json-value';
import { textOrValue } from '../../formats/xml/tree';
import { Stop, undecided } from '../../checks/outcome';
import { Source } from '../../checks/source';
import type { Reference } from '../types';
import { listOf } from '../../checks/values/grade';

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
    return textOrValue(found.value);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    throw new Stop(undecided(`the right answer cannot be read from the seed: ${error.message}`));
  }
}

const MAX_RIVALS = 500;

/** What the seed's other records hold in the same field: a reply that lists them too has not chosen. */
export function rivalValues({ value_from: place }: AnswerCheck, reference: Reference | undefined): string[] {
  if (!place || !reference) return [];
  const segments = parsePointer(place.pointer);
  const source = new Source(place, { views: reference.seed });
  const rivalsAt = (step: number): string[] => {
    const list = source.find(printPointer(segments.slice(0, step)));
    if (!list.found || !Array.isArray(list.value)) return [];
    return list.value.slice(0, MAX_RIVALS).flatMap((member) => {
      const field = resolve(member, segments.slice(step + 1), {
        format: list.format === 'lens' ? 'lens' : undefined,
      });
      const text = field.found && textOrValue(field.value);
      return typeof text === 'string' && text.trim().length > 2 ? [text] : [];
    });
  };
  // The record is named by the last selector that says more than a tag.
  const step = segments.findLastIndex(
    (it, i) => parseSelector(it) && !(segments[i - 1] === 'children' && /^\[name=[^\]]*\]$/.test(it)),
  );
  return step < 0 ? [] : [...new Set(rivalsAt(step))];
}
