import { isMachineMade } from '../../base/tokens';
import type { BulkField, FreePlace } from '../../checks/schemas';
import type { Difference } from '../../diff/differences';
import { countMatching, nameMember, storedList } from '../../diff/naming';
import { freePlaceFor, placeOf, placesLike } from '../../edits/free-places';
import { leavesOf, type Part } from '../../formats/tree/part';
import { isOwnId, isRecord, likeSiblings } from '../../formats/tree/records';
import { printPointer } from '../../pointer/pointer';
import type { SingleCheck } from '../../task/schema';
import { placementCheck, sectionChecks, select } from './order';
import { regionChecks } from './regions';
import type { GoalContext } from './goal-context';
import { twinStatement } from './twins';
import type { Statement } from './types';
import { isLoosened, matchOf, readAt, valueCheck } from './values';

const MAX_FIELDS = 24;
const MAX_LEAVES = 3000;
const MAX_PLACED_SINGLY = 8;

/** A record, a field or a value that the edit added. */
export function stateAdded(difference: Difference, context: GoalContext, withChecks = true): Statement {
  const added = difference.end;
  const { leaves, free } = demandedLeaves(added, context);
  const place = isOneOfMany(added, context) ? placesLike : placeOf;
  const content = !withChecks
    ? { checks: [], isWhole: false }
    : added.isLeaf
      ? scalarMemberChecks(added, context)
      : recordChecks(added, leaves, context);
  const overruled = leaves.filter((leaf) => leaf.isLeaf && context.looksLikeNoise(leaf));
  const statement: Statement = {
    differences: [difference],
    ...content,
    free,
    watch: overruled.map((it) => place(context.file.path, it)),
  };
  for (const list of listsIn(added)) {
    if (list.members.some((it) => context.hasFixedPlace(it) && !isReordering(it))) {
      statement.isWhole = false;
      statement.watch!.push(place(context.file.path, list));
    } else
      free.push({ ...place(context.file.path, list), only: 'order', reason: 'the prompt gives no order' });
  }
  if (withChecks && added.isMember && !added.isLeaf) statement.checks.push(...regionChecks(added, context));
  if (!added.isMember || !added.ordered) return statement;
  if (context.hasFixedPlace(added)) {
    const check = withChecks ? placementCheck(added, context) : undefined;
    if (check) statement.checks.push(check);
    else if (check === undefined) statement.isWhole = false;
  } else {
    free.push({
      ...place(context.file.path, added),
      only: 'order',
      reason: 'the prompt does not say where in the list it goes',
    });
    if (withChecks) statement.checks.push(...sectionChecks(added, context));
  }
  return statement;
}

/** Then one entry of `except` serves them all. */
function isOneOfMany(added: Part, { editedParts }: GoalContext): boolean {
  return (editedParts.gains.get(added.parent) ?? 0) > MAX_PLACED_SINGLY;
}

/** Inside a new record, parts that have ids of their own come in whatever order they were entered. */
function isReordering(member: Part): boolean {
  return !isRecord(member) ? !member.isLeaf : leavesOf(member, 30).some(isOwnId);
}

function listsIn(part: Part): Part[] {
  if (part.isLeaf) return [];
  const isList = part.members.some((it) => it.ordered && likeSiblings(it) > 1);
  return [...(isList ? [part] : []), ...part.children.slice(0, 200).flatMap(listsIn)];
}

export function demandedLeaves(added: Part, context: GoalContext): { leaves: Part[]; free: FreePlace[] } {
  const leaves: Part[] = [];
  const free: FreePlace[] = [];
  for (const leaf of leavesOf(added, MAX_LEAVES)) {
    const freedom = leaf === added ? undefined : context.freedomAt(leaf);
    if (!freedom) leaves.push(leaf);
    // A made-up name is followed by the comparison, so that what refers to it still counts.
    else if (!freedom.needsNoRule && !(freedom.kind === 'renumbered' && !freedom.reach)) {
      const reach = freedom.reach || isOneOfMany(added, context) ? 'kind' : undefined;
      const place = freePlaceFor(
        context.file.path,
        { kind: 'added', end: leaf, other: leaf },
        { ...freedom, reach },
      );
      free.push(freedom.basis === 'prompt' ? place : { ...place, basis: freedom.basis });
    }
  }
  return { leaves, free };
}

function recordChecks(
  record: Part,
  leaves: Part[],
  context: GoalContext,
): Pick<Statement, 'checks' | 'isWhole' | 'loosened'> {
  const pointer = context.pointerTo(record);
  if (pointer === undefined) return { checks: [], isWhole: false };
  const naming = record.isMember ? context.naming(record) : undefined;
  const rest = leaves.filter((leaf) => leaf !== record && !naming?.by.includes(leaf));
  const given = rest.filter((leaf) => context.prompt.gives(leaf) && !/^[01](\.0*)?$/.test(leaf.text));
  const stated = rest.length > MAX_FIELDS ? given.slice(0, MAX_FIELDS) : [...new Set([...given, ...rest])];
  const fields: BulkField[] = [];
  const others: SingleCheck[] = [];
  const checked: Part[] = [];
  let isWhole = stated.length === rest.length;
  for (const leaf of stated) {
    const at =
      leaf.isLeaf &&
      !leaf.text.trim().includes('\n') &&
      !/T\d\d:\d\d| \d\d:\d\d/.test(String(matchOf(leaf, context).value))
        ? readAt(leaf)
        : undefined;
    const field = at && context.looseReferent(leaf) === undefined ? context.pointerTo(at, record) : undefined;
    const other = at && field === undefined ? valueCheck(leaf, context) : undefined;
    if (field !== undefined) fields.push({ pointer: field, ...matchOf(leaf, context) });
    else if (other) others.push(other);
    else isWhole = false;
    if (field !== undefined || other) checked.push(leaf);
  }
  const loosened = loosenedPlaces(checked, context);
  const [only] = stated;
  const plain =
    stated.length === 1 &&
    record.children.length === 1 &&
    only!.parent === record &&
    valueCheck(only!, context);
  if (plain && !naming?.by.length) return { checks: [plain], isWhole, loosened };
  const list = naming && context.listPointer(record);
  const presence: SingleCheck[] =
    fields.length > 0
      ? [{ kind: 'bulk', ...context.source, pointer, fields }]
      : list === undefined
        ? []
        : [{ kind: 'member_count', ...context.source, pointer: list, matching: naming!.selector, equals: 1 }];
  return { checks: [...presence, ...others], isWhole: isWhole && presence.length > 0, loosened };
}

/** Leaves whose checks say less than their stored value, which a comparison must then pass over. */
export function loosenedPlaces(checked: readonly Part[], context: GoalContext): FreePlace[] {
  return checked
    .filter((leaf) => isLoosened(matchOf(leaf, context)))
    .map((leaf) => ({ ...placeOf(context.file.path, leaf), reason: 'another check reads it' }));
}

function scalarMemberChecks(member: Part, context: GoalContext): Pick<Statement, 'checks' | 'isWhole'> {
  const [pointer, selected] = [context.listPointer(member), select(member, context)];
  if (pointer === undefined || !selected) return { checks: [], isWhole: false };
  const { selector: matching, selector_from } = selected;
  const check: SingleCheck = {
    kind: 'member_count',
    ...context.source,
    pointer,
    matching,
    equals: 1,
    ...(selector_from && { selector_from }),
  };
  return { checks: [check], isWhole: true };
}

/** A member that the edit removed: it is named as the seed has it. */
export function stateRemoved(difference: Difference, context: GoalContext): Statement {
  const { end: holder, other: gone } = difference;
  const twin = twinStatement(difference, context);
  if (twin) return twin;
  const remaining = storedList({ parent: holder } as Part) ?? [];
  const trust = (leaf: Part): number | undefined =>
    leaf.alias !== undefined ||
    (context.freedomAt(leaf) && !isOwnId(leaf)) ||
    (isMachineMade(leaf.text) && context.editedParts.renumbered.size > 0)
      ? undefined
      : context.prompt.says(leaf.text)
        ? -1.5
        : 0;
  const naming = nameMember(gone, trust, (conditions) => countMatching(remaining, conditions, gone) === 0);
  const above = context.pointerTo(holder);
  if (!naming || above === undefined) return { differences: [difference], checks: [], isWhole: false };
  const pointer = above + printPointer(gone.steps.slice(0, -1));
  const check: SingleCheck = {
    kind: 'member_count',
    ...context.source,
    pointer,
    matching: naming.selector,
    equals: 0,
  };
  return { differences: [difference], checks: [check], isWhole: true };
}
