import { jsonEqual, type Json } from '../../base/json-value';
import type { BulkField } from '../../checks/schemas';
import type { Difference } from '../../diff/differences';
import { conditionOn, countMatching, storedList, tagOf } from '../../diff/naming';
import { labelWords } from '../../diff/words';
import { lineage, type Part } from '../../formats/tree/part';
import { isRecord, ownLeaves } from '../../formats/tree/records';
import { printSelector, type Condition } from '../../pointer/selector';
import type { GoalContext } from './goal-context';
import type { Statement } from './types';
import { isLoosened, matchOf, readAt } from './values';

const FEWEST = 3;

type Edited = { difference: Difference; member: Part; field: string };

/** One check for a field that changed in every member of a kind: every heading made bold, every price raised. */
export function stateLikeMembers(differences: readonly Difference[], context: GoalContext): Statement[] {
  const groups = new Map<Part, Map<string, Edited[]>>();
  for (const difference of differences.length < FEWEST ? [] : differences) {
    const { kind, end } = difference;
    const at = (kind === 'changed' || kind === 'added') && end.isLeaf ? readAt(end) : undefined;
    const member = at ? lineage(at).find(isRecord) : undefined;
    const field =
      member && context.looseReferent(end) === undefined ? context.pointerTo(at!, member) : undefined;
    if (field === undefined || !storedList(member!)) continue;
    const byField = groups.get(member!.parent!) ?? new Map<string, Edited[]>();
    const key = `${member!.name} ${field} ${end.label}`;
    if (!byField.get(key)?.push({ difference, member: member!, field }))
      byField.set(key, [{ difference, member: member!, field }]);
    groups.set(member!.parent!, byField);
  }
  return [...groups.values()].flatMap((byField) =>
    [...byField.values()].flatMap((group) =>
      group.length < FEWEST ? [] : (stateGroup(group, context) ?? []),
    ),
  );
}

function stateGroup(group: readonly Edited[], context: GoalContext): Statement | undefined {
  const { member, field, difference } = group[0]!;
  const [pointer, conditions] = [
    context.listPointer(member),
    conditionsFor(
      group.map((it) => it.member),
      context,
    ),
  ];
  const matches = group.map((it) => matchOf(it.difference.end, context));
  const first = matches[0]!;
  if (
    pointer === undefined ||
    !conditions ||
    matches.some((it) => it.match !== first.match || isLoosened(it))
  )
    return undefined;
  const isOne = matches.every((it) => jsonEqual(it.value, first.value));
  const tolerances = matches.flatMap((it) => it.tolerance ?? []);
  const keepsOrder =
    group.every((it) => it.member.ordered) && !context.editedParts.reordered.has(member.parent!);
  if (
    !isOne &&
    (!keepsOrder || (tolerances.length > 0 && matches.some((it) => typeof it.value !== 'number')))
  )
    return undefined;
  const { value, ...how } = first;
  const tolerance = tolerances.reduce((most, it) => Math.max(most, it), 0);
  const values = matches.map((it) => it.value ?? null);
  const fields: BulkField[] = [
    { pointer: field, ...(isOne ? { value } : { values }), ...how, ...(tolerance > 0 && { tolerance }) },
  ];
  return {
    differences: group.map((it) => it.difference),
    checks: [
      {
        kind: 'bulk',
        ...context.source,
        pointer,
        ...(conditions.length > 0 && { matching: printSelector(conditions) }),
        fields,
      },
    ],
    isWhole: true,
    title: `Change ${labelWords(difference.end)} of ${group.length} ${labelWords(member)}s`,
  };
}

/** What selects these members and no others. Nothing, when they are the whole list. */
function conditionsFor(members: readonly Part[], context: GoalContext): Condition[] | undefined {
  const [first] = members as [Part];
  const tag = tagOf(first);
  const shared = ownLeaves(first)
    .filter((leaf) => context.trust(leaf) !== undefined && !context.editedParts.isEdited(leaf))
    .flatMap((leaf) => conditionOn(first, leaf) ?? []);
  const stored = members.map((it) => it.raw as Json);
  return [tag, ...shared.map((condition) => [...tag, condition])].find(
    (conditions) =>
      countMatching(stored, conditions, first) === members.length &&
      countMatching(storedList(first)!, conditions, first) === members.length,
  );
}
