// A new line recorded last may go anywhere if the prompt only says "add". Recorded first, it was put there on purpose.

import type { EditedParts } from '../diff/edited-parts';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { isLine, leavesOf, type Part } from '../formats/tree/part';
import { isOwnId, isRecord, titleOf } from '../formats/tree/records';
import { waivesOrder } from '../task/prompt/clauses';
import { onlyAdds, speaksOfRank } from '../task/prompt/intent';
import type { Requests } from './requests';
import { endsAPart, isHeading } from './sections';
import { isSortedByAField, isSortedById } from './signs/order';

const SETS = /tag|label|categor|keyword|genre|member|role|group|flag/i;
const MEMBERS_READ = 300;
const LEAVES_READ = 200;
/** Such a clause goes on with the one before it: 'add "a"' and '"b"'. */
const CONTINUES = /^(\P{L}|(a|an|the|one|another|with|for|of|on|at|in|to|from|its)\b)/u;

export type Placement = 'free' | 'fixed' | { byDefault: 'free' | 'fixed' };

/** Whether the place of a new member in its list is demanded. One with a default is the author's to decide. */
export function placementOf(
  member: Part,
  editedParts: EditedParts,
  prompt: PromptEvidence,
  requests: Requests,
): Placement {
  const list = member.parent!;
  if (!member.ordered || member.role === 'field' || isSortedById(list)) return 'free';
  if (prompt.intent.order || (member.isShown && member.isLeaf)) return 'fixed';
  if (editedParts.isNew(list) && list.parent && !isLine(member)) {
    // What is written in one go keeps its order, unless it is a set.
    if (member.isLeaf || !isRecord(member) || /step/i.test(member.label))
      return SETS.test(member.label) ? 'free' : 'fixed';
    return hasName(member, prompt) ? 'free' : 'fixed';
  }
  if (!hasName(member, prompt)) return 'fixed';
  if (waivesOrder(prompt.text, editedParts.gains.size)) return 'free';
  // In a text any place is as easy to choose, so a request that we cannot read may be choosing one.
  const mayAskForPlace =
    isLine(member) || member.isShown
      ? !requests.areAnswered
      : requests.open.some((it) => speaksOfRank(it.instruction));
  const isFree =
    !mayAskForPlace &&
    isOnlyAdded(member, editedParts, requests) &&
    liesWhereItFalls(member, editedParts, prompt);
  return { byDefault: isFree ? 'free' : 'fixed' };
}

/** A member without a name is known by nothing but its place. */
function hasName(member: Part, prompt: PromptEvidence): boolean {
  if (member.isLeaf) return typeof member.value === 'string';
  const names = (leaf: Part): boolean =>
    isOwnId(leaf) ||
    /[-_.]id$|[a-z]Id$/.test(leaf.label) ||
    prompt.givesClearly(leaf) ||
    !!prompt.valueOf(leaf, 'day');
  return !isRecord(member) || !!titleOf(member) || leavesOf(member, LEAVES_READ).some(names);
}

/** Whether the requests that give the member ask for no more than to add it. */
export function isOnlyAdded(member: Part, editedParts: EditedParts, requests: Requests): boolean {
  const giving = requests.answeredBy({
    difference: { kind: 'added', end: member, other: member },
    editedParts,
  });
  const [first = requests.all[0]] = giving;
  let start = first ? requests.all.indexOf(first) : 0;
  while (
    start > 0 &&
    (CONTINUES.test(requests.all[start]!.instruction) || /^\p{Lu}/u.test(requests.all[start]!.text)) &&
    !onlyAdds(requests.all[start]!.instruction)
  )
    start--;
  const words = giving.length > 0 ? [requests.all[start]!, ...giving] : requests.all;
  return onlyAdds(words.map((it) => it.instruction).join(' '));
}

/** An application puts a new member last, or where it sorts. A person puts one last in its part of a text. */
function liesWhereItFalls(member: Part, editedParts: EditedParts, prompt: PromptEvidence): boolean {
  const like = member.parent!.members.filter((it) => it.name === member.name);
  const at = like.indexOf(member);
  const [before, after] = [
    like.slice(Math.max(0, at - MEMBERS_READ), at),
    like.slice(at + 1, at + MEMBERS_READ),
  ];
  const previous = before.findLast((it) => !editedParts.isNew(it));
  const next = after.find((it) => !editedParts.isNew(it));
  const isNamed = (it: Part | undefined): boolean =>
    !!it &&
    !isHeading(it, undefined) &&
    !editedParts.holdsEdit(it) &&
    prompt.says(it.isLeaf ? it.text : (titleOf(it)?.text ?? ''));
  if (!next || endsAPart(next, like[like.indexOf(next) + 1])) return !isNamed(previous);
  return !isLine(member) && !member.isShown && isSortedByAField([...before, member, ...after]);
}
