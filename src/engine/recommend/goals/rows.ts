import type { Json } from '../../base/json-value';
import { holdsTimestamp } from '../../base/timestamp';
import { subjectOf, type Difference } from '../../diff/differences';
import { rankOf } from '../../diff/naming';
import { lineage, type Part } from '../../formats/tree/part';
import { isOwnId, titleOf } from '../../formats/tree/records';
import type { CheckOf, SingleCheck } from '../../task/schema';
import { demandedLeaves } from './members';
import type { GoalContext } from './goal-context';
import { twinStatement } from './twins';
import type { Statement } from './types';

type Where = Pick<CheckOf<'row_present'>, 'where' | 'where_from'>;

const MAX_NAMING_COLUMNS = 3;

export function rowOf(part: Part): Part | undefined {
  return lineage(part).find((it) => it.role === 'row');
}

function stored(cell: Part): Json {
  return (cell.parent!.raw as Json[])[cell.steps[0] as number]!;
}

function countLike(table: Part, cells: readonly Part[]): number {
  const alike = ({ raw }: Part): boolean =>
    cells.every((it) => (raw as Json[])[it.steps[0] as number] === stored(it));
  return table.members.filter(alike).length;
}

/** The fewest good columns that name the row alone in its table, and no row of `other`. */
function namingCells(row: Part, usable: (cell: Part) => boolean, other?: Part): Part[] | undefined {
  const title = titleOf(row);
  const ranked = row.fields
    .filter(
      (cell) =>
        cell.value !== null && cell.text.length < 200 && rankOf(cell, title) !== undefined && usable(cell),
    )
    .sort((a, b) => rankOf(a, title)! - rankOf(b, title)!);
  const options = [...ranked.map((cell) => [cell]), ranked.slice(0, 2), ranked.slice(0, MAX_NAMING_COLUMNS)];
  return options.find(
    (it) => it.length > 0 && countLike(row.parent!, it) === 1 && (!other || countLike(other, it) === 0),
  );
}

function whereOf(cells: readonly Part[], context: GoalContext): { clause: Where; isWhole: boolean } {
  const where: Where['where'] = {};
  const from: NonNullable<Where['where_from']> = {};
  let isWhole = true;
  for (const cell of cells) {
    const referent = context.looseReferent(cell);
    const naming = referent && namingCells(referent.parent!, (it) => context.trust(it) !== undefined);
    if (referent && naming) {
      const named = Object.fromEntries(naming.map((it) => [it.name, stored(it)]));
      from[cell.name] = { table: referent.parent!.parent!.name, where: named, column: referent.name };
    } else if (
      referent !== undefined ||
      holdsTimestamp(cell.text) ||
      cell.text.length > 500 ||
      cell.text.includes('\n')
    )
      isWhole = false;
    else where[cell.name] = stored(cell);
  }
  return { clause: { where, ...(Object.keys(from).length > 0 && { where_from: from }) }, isWhole };
}

/** All the differences of one row of a database. */
export function stateRow(differences: Difference[], context: GoalContext): Statement {
  const first = differences[0]!;
  const row = rowOf(subjectOf(first))!;
  const table = { file: context.source.file, table: row.parent!.name };
  if (first.kind === 'removed' && first.other === row) {
    const twin = twinStatement(first, context);
    if (twin) return twin;
    const naming = namingCells(
      row,
      (it) => !context.freedomAt(it) || (isOwnId(it) && it.alias === undefined),
      first.end,
    );
    const checks: SingleCheck[] = naming
      ? [
          {
            kind: 'row_absent',
            ...table,
            where: Object.fromEntries(naming.map((it) => [it.name, stored(it)])),
          },
        ]
      : [];
    return { differences, checks, isWhole: !!naming };
  }
  const isAdded = first.kind === 'added' && first.end === row;
  const { leaves, free } = isAdded
    ? demandedLeaves(row, context)
    : { leaves: differences.map((it) => it.end), free: [] };
  const naming = isAdded
    ? []
    : namingCells(row, (it) => context.trust(it) !== undefined && !context.editedParts.holdsEdit(it));
  const cells = leaves.filter((it) => it.parent === row);
  const { clause, isWhole } = whereOf([...(naming ?? []), ...cells], context);
  if (!naming || Object.keys(clause.where).length === 0)
    return { differences, checks: [], isWhole: false, free };
  const check: SingleCheck = { kind: 'row_present', ...table, ...clause };
  return {
    differences,
    checks: [check],
    isWhole: isWhole && cells.length === leaves.length && differences.every((it) => it.kind !== 'removed'),
    free,
  };
}
