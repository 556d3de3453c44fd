import type { Difference } from '../../diff/differences';
import { nameMember, tagOf } from '../../diff/naming';
import { outOfOrder } from '../../diff/recorded-change';
import type { Part } from '../../formats/tree/part';
import { isRecord, likeSiblings, titleOf } from '../../formats/tree/records';
import { printSelector } from '../../pointer/selector';
import type { SingleCheck } from '../../task/schema';
import { sectionAround } from '../../policy/sections';
import type { GoalContext } from './goal-context';
import type { Statement } from './types';
import { readAt } from './values';

const MAX_ORDERED = 60;

type Selected = { selector: string; selector_from?: Record<string, string> };

/** A member that is a reference to a new record is selected by that record's id, read from the graded file. */
export function select(member: Part, context: GoalContext, binding = 'ID'): Selected | undefined {
  const referent = member.isLeaf ? context.looseReferent(member) : undefined;
  if (referent === undefined) {
    const own = member.isLeaf && !member.form.hasFixedNames ? nameMember(member, () => 0) : undefined;
    return (
      own ??
      context.naming(member) ??
      nameMember(member, (leaf) =>
        context.editedParts.isEdited(leaf) &&
        !context.freedomAt(leaf) &&
        context.looseReferent(leaf) === undefined
          ? leaf === titleOf(member)
            ? -2
            : 3
          : context.trust(leaf),
      )
    );
  }
  const id = referent && readAt(referent);
  const from = id && context.pointerTo(id);
  return from ? { selector: `[=$${binding}]`, selector_from: { [binding]: from } } : undefined;
}

function orderCheck(
  members: readonly Part[],
  context: GoalContext,
  how: { adjacent?: true; first?: true; last?: true },
): SingleCheck | undefined {
  const pointer = context.listPointer(members[0]!);
  const selected = members.map((member, i) => select(member, context, `ID${i + 1}`));
  if (
    pointer === undefined ||
    selected.includes(undefined) ||
    members.some((it) => it.name !== members[0]!.name)
  )
    return undefined;
  const bindings = Object.assign({}, ...selected.map((it) => it!.selector_from)) as Record<string, string>;
  const tag = tagOf(members[0]!);
  return {
    kind: 'order',
    ...context.source,
    pointer,
    members: selected.map((it) => it!.selector),
    ...(tag.length > 0 && { matching: printSelector(tag) }),
    ...(Object.keys(bindings).length > 0 && { selector_from: bindings }),
    ...how,
  };
}

/** Null when the member has no like siblings to be placed among. */
export function placementCheck(member: Part, context: GoalContext): SingleCheck | null | undefined {
  const siblings = member.parent!.members.filter((it) => it.name === member.name);
  if (siblings.length === 1)
    return member.parent!.members.some((it) => it !== member && isRecord(it)) &&
      !context.naming(member)?.by.length
      ? undefined
      : null;
  const at = siblings.indexOf(member);
  if (at === siblings.length - 1) return orderCheck([member], context, { last: true });
  if (at === 0) return orderCheck([member], context, { first: true });
  return (
    orderCheck([siblings[at - 1]!, member], context, { adjacent: true }) ??
    orderCheck([member, siblings[at + 1]!], context, { adjacent: true })
  );
}

export function sectionChecks(member: Part, context: GoalContext): SingleCheck[] {
  if (member.parent!.label !== 'paragraphs') return [];
  const bounds = sectionAround(member, context.prompt, context.editedParts);
  const check = bounds.length > 1 ? orderCheck(bounds, context, {}) : undefined;
  return check ? [check] : [];
}

/** A list that the edit put into another order. */
export function stateReordered(difference: Difference & { kind: 'order' }, context: GoalContext): Statement {
  const [moved] = outOfOrder(difference.pairs);
  const members = difference.pairs.map(([member]) => member);
  const like = members.filter((it) => it.name === moved!.name);
  const check = like.length <= MAX_ORDERED ? orderCheck(like, context, {}) : undefined;
  return {
    differences: [difference],
    checks: check ? [check] : [],
    isWhole: !!check && like.length === members.filter(isRecordOrValue).length,
  };
}

function isRecordOrValue(member: Part): boolean {
  return !member.form.hasFixedNames || isRecord(member) || likeSiblings(member) > 1;
}
