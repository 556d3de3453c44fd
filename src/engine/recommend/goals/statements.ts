import { subjectOf, type Difference } from '../../diff/differences';
import { nameMember } from '../../diff/naming';
import { placeOf } from '../../edits/free-places';
import { isInTextFile } from '../../formats/text/parts';
import { rootOf, type Part } from '../../formats/tree/part';
import { TEXT } from '../../formats/xml/tags';
import { printPointer } from '../../pointer/pointer';
import type { SingleCheck } from '../../task/schema';
import { cellOf, stateCells } from './cells';
import { stateLikeMembers } from './like-members';
import { stateEncoding, stateInnerLine, stateLine } from './lines';
import { loosenedPlaces, stateAdded, stateRemoved } from './members';
import { stateReordered } from './order';
import { rowOf, stateRow } from './rows';
import type { GoalContext } from './goal-context';
import type { Statement } from './types';
import { draggedCheck, paragraphCheck, valueCheck } from './values';

/** Past this many edits outside a sheet's cells, only those that the prompt gives get checks of their own. */
const MAX_STATED = 60;

/** Says each difference in plain checks, as far as they can. */
export function statementsOf(differences: readonly Difference[], context: GoalContext): Statement[] {
  const sheets = new Map<Part, Difference[]>();
  const rows = new Map<Part, Difference[]>();
  const single: Difference[] = [];
  for (const difference of differences) {
    const subject = subjectOf(difference);
    const { editedParts } = context;
    const cell = cellOf(subject);
    const row = cell ? undefined : rowOf(subject);
    const sheet =
      cell &&
      (cell.parent === editedParts.partners.get(difference.end)
        ? difference.end
        : cellOf(difference.end)?.parent);
    const [groups, key] = sheet ? [sheets, sheet] : row ? [rows, rowOf(difference.end) ?? row] : [];
    if (!groups) single.push(difference);
    else if (!groups.get(key!)?.push(difference)) groups.set(key!, [difference]);
  }
  const together = stateLikeMembers(single, context);
  const taken = new Set(together.flatMap((it) => it.differences));
  const groups = [...rows.values(), ...single.filter((it) => !taken.has(it)).map((it) => [it])];
  let budget = MAX_STATED;
  const stated = groups.map((group): Statement => {
    const subject = subjectOf(group[0]!);
    const isWorthIt = budget > 0 && (groups.length <= MAX_STATED || context.prompt.givesTextIn(subject));
    if (!isWorthIt) {
      const isRecord = !subject.isLeaf && group[0]!.kind === 'added';
      return isRecord
        ? stateAdded(group[0]!, context, false)
        : { differences: group, checks: [], isWhole: false };
    }
    budget--;
    return rowOf(subject) ? stateRow(group, context) : stateOne(group[0]!, context);
  });
  return [
    ...[...sheets].flatMap(([cells, group]) => stateCells(group, cells, context)),
    ...together,
    ...stated,
  ];
}

function stateOne(difference: Difference, context: GoalContext): Statement {
  const { kind, end, other } = difference;
  const subject = subjectOf(difference);
  const by = (check: SingleCheck | undefined, isWhole = true): Statement => ({
    differences: [difference],
    checks: check ? [check] : [],
    isWhole: isWhole && check !== undefined,
  });
  if (subject.inner === 'encoding') return stateEncoding(difference, context);
  if (subject.inner === 'line' || (kind === 'order' && end.isLeaf))
    return stateInnerLine(difference, context);
  const isInEntry = isInTextFile(end) && !isInTextFile(rootOf(end));
  const isUnreadable =
    ['entry', 'blob', 'comment'].includes(subject.role) || !(isInTextFile(end) || end.form.selectors);
  if (isInEntry || isUnreadable) return by(undefined);
  if (isInTextFile(end)) return stateLine(difference, context);
  if (kind === 'order') return stateReordered(difference, context);
  if (kind === 'removed') {
    if (other.name === TEXT) return by(paragraphCheck(end, context));
    return other.isMember ? stateRemoved(difference, context) : by(absenceCheck(end, other, context));
  }
  if (kind === 'changed' && !end.isLeaf) return by(undefined);
  if (!end.isLeaf || (kind === 'added' && end.isMember && end.name !== TEXT))
    return stateAdded(difference, context);
  const dragged = kind === 'changed' ? draggedCheck(end, other, context) : undefined;
  if (dragged)
    return {
      ...by(dragged),
      loosened: [{ ...placeOf(context.file.path, end), reason: 'it is dragged by eye' }],
    };
  const check = valueCheck(end, context);
  return check
    ? { ...by(check), loosened: loosenedPlaces([end], context) }
    : by(selfNamedCheck(end, context), false);
}

function absenceCheck(holder: Part, gone: Part, context: GoalContext): SingleCheck | undefined {
  const pointer = context.pointerTo(holder);
  if (pointer === undefined) return undefined;
  if (gone.inner === 'property')
    return {
      kind: 'value_equals',
      ...context.source,
      pointer,
      value: { [gone.label]: null },
      match: 'properties',
    };
  return gone.inner
    ? undefined
    : { kind: 'value_absent', ...context.source, pointer: pointer + printPointer(gone.steps) };
}

/** For a member that has no name but the value that the edit gave it. */
function selfNamedCheck(leaf: Part, context: GoalContext): SingleCheck | undefined {
  const member = [leaf, leaf.parent, leaf.parent?.parent].find(
    (it) => it?.isMember && it.name !== TEXT && !context.naming(it),
  );
  if (!member || context.looseReferent(leaf) !== undefined) return undefined;
  const [naming, pointer] = [
    nameMember(member, (it) => (it === leaf ? 0 : undefined)),
    context.listPointer(member),
  ];
  if (!naming || pointer === undefined) return undefined;
  return { kind: 'member_count', ...context.source, pointer, matching: naming.selector, equals: 1 };
}
