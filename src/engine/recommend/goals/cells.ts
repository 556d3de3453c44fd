import { parseAddress, printAddress } from '../../base/cell-range';
import { jsonEqual } from '../../base/json-value';
import type { BulkField, FreePlace } from '../../checks/schemas';
import { subjectOf, type Difference } from '../../diff/differences';
import { distinctPlaces, placeOf } from '../../edits/free-places';
import { leavesOf, lineage, type Part } from '../../formats/tree/part';
import { printPointer } from '../../pointer/pointer';
import type { SingleCheck } from '../../task/schema';
import type { GoalContext } from './goal-context';
import type { Statement } from './types';
import { matchOf, type Match } from './values';

interface Demand {
  column: number;
  row: number;
  /** By the field's pointer within the cell. */
  fields: Map<string, Match>;
  differences: Set<Difference>;
  /** Leaves that are read loosely, or not at all. */
  loose: Part[];
}

const CELLS_LISTED = 8;
const HAS_A_FORMULA: Match = { value: '=', match: 'contains' };

export function cellOf(part: Part): Part | undefined {
  const cell = part.isShown
    ? lineage(part).find((it) => it.parent?.name === 'cells' && !it.isMember)
    : undefined;
  return cell && parseAddress(cell.name) ? cell : undefined;
}

/** All the differences among one sheet's cells, as few rectangles as will hold them. */
export function stateCells(differences: Difference[], cells: Part, context: GoalContext): Statement[] {
  const demands = new Map<string, Demand>();
  const unstated = new Set<Difference>();
  for (const difference of differences) {
    const subject = subjectOf(difference);
    const cell = cellOf(subject)!;
    const demand: Demand = demands.get(cell.name) ?? {
      ...parseAddress(cell.name)!,
      fields: new Map(),
      differences: new Set(),
      loose: [],
    };
    demands.set(cell.name, demand);
    demand.differences.add(difference);
    for (const leaf of leavesOf(subject)) {
      const chain = lineage(leaf);
      const inCell = chain.slice(0, chain.indexOf(cell)).reverse();
      const pointer = printPointer(inCell.map((it) => it.name));
      if (inCell.some((it) => it.isMember)) unstated.add(difference);
      else if (difference.kind === 'removed') demand.fields.set(pointer, { value: null });
      else if (leaf.name === 'formula' && mayBeRespelled(leaf, context)) {
        demand.fields.set(pointer, HAS_A_FORMULA);
        demand.loose.push(leaf);
      } else if (leaf === subject || !context.freedomAt(leaf))
        demand.fields.set(pointer, matchOf(leaf, context));
      else demand.loose.push(leaf);
    }
  }
  const pointer = context.pointerTo(cells);
  return rectangles([...demands.values()]).map((block) => {
    const own = [...new Set(block.flatMap((it) => [...it.differences]))];
    const [first, last] = [block[0]!, block.at(-1)!].map(printAddress);
    const range = block.length > 1 ? `${first}:${last}` : first!;
    const checks =
      pointer === undefined || block[0]!.fields.size === 0
        ? []
        : [blockCheck(block, range, pointer, context)];
    const isWhole = checks.length > 0 && !own.some((it) => unstated.has(it));
    const title = `${range} of sheet “${cells.parent!.field('name')?.text}”`;
    return {
      differences: own,
      checks,
      isWhole,
      loosened: loosePlaces(block, context),
      title: `Change ${title}`,
    };
  });
}

/** In a long block, one place for each column. */
function loosePlaces(block: readonly Demand[], context: GoalContext): FreePlace[] {
  const isLong = block.length > CELLS_LISTED;
  const listed = isLong ? block.filter(({ row }) => row === block[0]!.row) : block;
  const places = listed.flatMap(({ loose }) => loose.map((leaf) => placeOf(context.file.path, leaf)));
  return distinctPlaces(
    places.map(({ file, pointer }) => ({
      file,
      pointer: isLong ? pointer!.replace(/(\/cells\/[A-Z]+)\d+/, '$1*') : pointer,
      reason: 'right solutions write it in several ways',
    })),
  );
}

/** Any formula with the right result will do, unless the prompt writes it out or the result cannot tell. */
function mayBeRespelled(formula: Part, { prompt, editedParts }: GoalContext): boolean {
  const value = formula.parent!.field('value');
  const squeezed = (text: string): string => text.replace(/\s/g, '').toUpperCase();
  const isWrittenOut = squeezed(prompt.text).includes(squeezed(formula.text.slice(1)));
  const wasFormula = editedParts.partners.get(formula.parent!)?.field('formula') !== undefined;
  return !!value && !prompt.isEmpty && !isWrittenOut && (editedParts.isEdited(value) || !wasFormula);
}

function shapeOf({ fields }: Demand): string {
  return [...fields]
    .map(([pointer, { match }]) => `${pointer} ${match}`)
    .sort()
    .join();
}

/** Runs down each column, then like runs side by side. Each rectangle comes row by row. */
function rectangles(demands: Demand[]): Demand[][] {
  const runs: Demand[][] = [];
  for (const demand of demands.sort((a, b) => a.column - b.column || a.row - b.row)) {
    const above = runs.at(-1)?.at(-1);
    if (above?.column === demand.column && above.row === demand.row - 1 && shapeOf(above) === shapeOf(demand))
      runs.at(-1)!.push(demand);
    else runs.push([demand]);
  }
  const blocks = new Map<string, Demand[]>();
  for (const run of runs) {
    const keyAt = (column: number): string => `${column} ${run[0]!.row} ${run.length} ${shapeOf(run[0]!)}`;
    const beside = blocks.get(keyAt(run[0]!.column - 1)) ?? [];
    blocks.delete(keyAt(run[0]!.column - 1));
    blocks.set(keyAt(run[0]!.column), beside.concat(run));
  }
  return [...blocks.values()].map((block) => block.sort((a, b) => a.row - b.row || a.column - b.column));
}

function blockCheck(
  block: readonly Demand[],
  range: string,
  cells: string,
  context: GoalContext,
): SingleCheck {
  const fields = [...block[0]!.fields.keys()].map((pointer): BulkField => {
    const matches = block.map((it) => it.fields.get(pointer)!);
    const { value, match } = matches[0]!;
    const values = matches.map((it) => it.value ?? null);
    const tolerance = values.every((it) => typeof it === 'number')
      ? matches.reduce((most, it) => Math.max(most, it.tolerance ?? 0), 0)
      : 0;
    const isOne = values.every((it) => jsonEqual(it, value));
    return {
      pointer,
      ...(isOne ? { value } : { values }),
      ...(match && { match }),
      ...(tolerance > 0 && { tolerance }),
    };
  });
  const [only] = fields;
  if (block.length > 1 || fields.length > 1 || only!.value === null)
    return { kind: 'bulk', ...context.source, pointer: cells, range, fields };
  return { kind: 'value_equals', ...context.source, ...only!, pointer: `${cells}/${range}${only!.pointer}` };
}
