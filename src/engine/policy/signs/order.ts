import { itemsOf } from '../../base/items';
import { wordsOf } from '../../base/names';
import type { Difference } from '../../diff/differences';
import { outOfOrder } from '../../diff/recorded-change';
import type { EditedParts } from '../../diff/edited-parts';
import type { PromptEvidence } from '../../edits/prompt-evidence';
import { isLine, type Part } from '../../formats/tree/part';
import { generatedIdOf, isOwnId, isRecord, ownLeaves, titleOf } from '../../formats/tree/records';
import { TEXT } from '../../formats/xml/tags';

const MEMBERS_READ = 200;
const FEWEST_SORTED = 4;
const NAMES_A_SET = /\b(tags|keywords?|categories|genres?|labels|plugins|extensions)( list)?$/;

/** Whether a list's new order is the application's doing. */
export function isShuffle(
  { end: list, pairs }: Difference & { kind: 'order' },
  prompt: PromptEvidence,
  editedParts: EditedParts,
): boolean {
  if (list.isShown || list.members.some(isLine)) return false;
  if (prompt.intent.order) return asksToOrderAnother(list, prompt, editedParts);
  // However it is worded, a prompt that names the very members that moved, and does nothing else to them, moved them.
  const isMovedByName = (member: Part): boolean => isSaid(member, prompt) && !editedParts.holdsEdit(member);
  return (
    pairs.length > MEMBERS_READ || outOfOrder(pairs.filter(([member]) => !isMovedByName(member))).length > 0
  );
}

function isSaid(member: Part, prompt: PromptEvidence): boolean {
  return prompt.says((member.isLeaf ? member : titleOf(member))?.text ?? '');
}

/** Whether the prompt names a member of another reordered list, and none of this one. */
function asksToOrderAnother(list: Part, prompt: PromptEvidence, editedParts: EditedParts): boolean {
  const isNamed = ({ members }: Part): boolean =>
    members.slice(0, MEMBERS_READ).some((it) => isSaid(it, prompt));
  const placesNewMember = editedParts.differences.some(
    (it) => it.kind === 'added' && isRecord(it.end) && it.end.parent !== list && isNamed(it.end.parent!),
  );
  return !prompt.isEmpty && !isNamed(list) && (placesNewMember || [...editedParts.reordered].some(isNamed));
}

/** Its order then comes from ids that differ in every run. */
export function isSortedById(list: Part): boolean {
  const ids = list.members.slice(0, 50).flatMap((member) => generatedIdOf(member) ?? []);
  return ids.length > 2 && ids.every((id, i) => i === 0 || id > ids[i - 1]!);
}

/** Tags or keywords kept as one text. Each may be typed in front of the others or behind them. */
export function isUnorderedList({ value, label, isMember, name }: Part, prompt: PromptEvidence): boolean {
  if (typeof value !== 'string' || value.includes('\n') || prompt.intent.order) return false;
  const words = wordsOf(label).join(' ');
  // One `<keyword>` of several is a single item, whatever it holds.
  const isItem = (isMember || name === TEXT) && !words.endsWith('s');
  const isSeparated = /[;,]/.test(value) || words === 'tags';
  return (
    NAMES_A_SET.test(words) && !isItem && isSeparated && itemsOf(value).length > 1 && !prompt.says(value)
  );
}

/** Records with generated ids, most of which moved, into no order that a field explains: a hash table was written out. */
export function isScrambled({ pairs }: Difference & { kind: 'order' }, prompt: PromptEvidence): boolean {
  const members = pairs.slice(0, MEMBERS_READ).map(([member]) => member);
  return (
    !prompt.intent.order &&
    members.every(generatedIdOf) &&
    outOfOrder(pairs).length > Math.max(2, pairs.length / 3) &&
    !isSortedByAField(members)
  );
}

export function isSortedByAField(members: readonly Part[]): boolean {
  const valuesOf = (label: string): (string | undefined)[] =>
    members.map((it) => (it.isLeaf ? it : ownLeaves(it).find((leaf) => leaf.label === label))?.text);
  const [first] = members as [Part];
  return (first.isLeaf ? [first] : ownLeaves(first).filter((it) => !isOwnId(it))).some(({ label }) => {
    const values = valuesOf(label);
    if (values.includes(undefined) || new Set(values).size < FEWEST_SORTED) return false;
    const steps = values.slice(1).map((it, i) => it!.localeCompare(values[i]!, 'en', { numeric: true }));
    return steps.every((it) => it >= 0) || steps.every((it) => it <= 0);
  });
}
