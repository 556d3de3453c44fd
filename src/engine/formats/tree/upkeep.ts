import { subjectOf, type Difference } from './difference';
import type { Upkeep } from './form';
import { isLine, type Part } from './part';

export const EMPTY_FIELD: Upkeep = {
  reason: 'an empty field in place of none',
  holds: (part, { kind }) =>
    (kind === 'added' || kind === 'removed') &&
    !part.isMember &&
    (part.isLeaf ? part.text.trim() === '' : part.fields.length + part.members.length === 0),
};

/** Text may lie in a file of any format. */
const OF_TEXT: readonly Upkeep[] = [
  {
    reason: 'a blank line',
    holds: (part, { kind }) => kind !== 'changed' && isLine(part) && part.text.trim() === '',
  },
  {
    reason: 'spaces at the end of a line',
    holds: (part, { kind, other }) =>
      kind === 'changed' && isLine(part) && part.text.trimEnd() === other.text.trimEnd(),
  },
  {
    reason: 'an encoding in which the text is the same bytes',
    holds: (part, { other }) =>
      part.inner === 'encoding' && [part, other].some((it) => /^(ascii|none)$/.test(it.text)),
  },
];

/** What the difference is, if its format says that it is none. */
export function upkeepOf(difference: Difference): string | undefined {
  const subject = subjectOf(difference);
  const holds = (rule: Upkeep): boolean => rule.holds(subject, difference);
  return (OF_TEXT.find(holds) ?? subject.form.upkeep.find(holds))?.reason;
}

/** All that `upkeepOf` can say of the parts of this format. */
export function upkeepReasons(root: Part): string[] {
  return [...(root.isShown ? [] : OF_TEXT.slice(0, 2)), ...root.form.upkeep].map((it) => it.reason);
}
