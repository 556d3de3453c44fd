import { subjectOf, type Difference } from '../diff/differences';
import { outOfOrder } from '../diff/recorded-change';
import { contentWords, holdersOf, labelWords, nameOf } from '../diff/words';
import type { EditedParts } from '../diff/edited-parts';
import { isLine, type Part } from '../formats/tree/part';
import { isRecord } from '../formats/tree/records';
import { quoted } from '../pointer/words';

function named(part: Part): string {
  const content = part.isLeaf || part.isMember ? contentWords(part) : '';
  return `${labelWords(part)}${content ? ` ${quoted(content, 40)}` : ''}`;
}

/** The nearest record around the part that has a name, as it was called at the start. */
export function holderName(part: Part, editedParts: EditedParts): string | undefined {
  for (const holder of holdersOf(part)) {
    const name = holder.isMember ? nameOf(editedParts.partners.get(holder) ?? holder) : labelWords(holder);
    if (name !== undefined) return name;
  }
  return undefined;
}

const LONGEST_RUN = 200;

/** Lines that came or went in one piece are one edit. */
function firstOfRun(difference: Difference, editedParts: EditedParts): Part {
  const line = subjectOf(difference);
  const lines = line.parent!.members;
  const removed = new Set(editedParts.removed.get(difference.end)?.slice(0, LONGEST_RUN));
  const isInRun = (it: Part | undefined): boolean =>
    !!it &&
    it.text.trim() !== '' &&
    (difference.kind === 'removed' ? removed.has(it) : editedParts.isNew(it));
  const at = line.inner ? lines.indexOf(line) : (line.steps.at(-1) as number);
  let first = at;
  while (at - first < LONGEST_RUN && isInRun(lines[first - 1])) first--;
  return lines[first]!;
}

/** Edits with the same title are one goal: all those to one record, or one record that comes or goes. */
export function goalTitle(difference: Difference, editedParts: EditedParts): string {
  const { kind, end } = difference;
  const subject = subjectOf(difference);
  if (kind === 'order') return `Move ${named(outOfOrder(difference.pairs)[0]!)}`;
  const isWhole = isRecord(subject) || isLine(subject) || (subject.isMember && !subject.form.hasFixedNames);
  if (isWhole && kind !== 'changed')
    return `${kind === 'added' ? 'Add' : 'Remove'} ${named(isLine(subject) ? firstOfRun(difference, editedParts) : subject)}`;
  if (isLine(subject)) return `Change ${named(difference.other)}`;
  const holder = kind === 'removed' && isRecord(end) ? end : holdersOf(end).find((it) => it.isMember);
  if (holder) return `Change ${named(editedParts.partners.get(holder) ?? holder)}`;
  return `Change ${labelWords(subject)}`;
}
