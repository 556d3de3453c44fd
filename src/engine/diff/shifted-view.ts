import { groupBy } from '../base/tally';
import type { Difference } from '../formats/tree/difference';
import { geometryOf } from '../formats/tree/geometry';
import { rootOf } from '../formats/tree/part';
import { referencesOf } from './references';

const MOST_ORIGINS = 20;

/**
 * Some applications store positions with the view's origin added, so scrolling moves everything by one offset.
 * Gives the differences that are such a move: all positions of a kind, by as much as a free value changed.
 */
export function shiftedWithView(
  differences: readonly Difference[],
  free: readonly Difference[],
): Set<Difference> {
  const offsetOf = ({ kind, end, other }: Difference): number =>
    kind === 'changed' ? Number(other.text) - Number(end.text) : NaN;
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-3;
  const origins = free
    .filter((it) => !geometryOf(it.end))
    .map((it) => Math.abs(offsetOf(it)))
    .filter((it) => it > 0)
    .slice(0, MOST_ORIGINS);
  if (origins.length === 0) return new Set();
  const moves = differences.filter(
    (it) =>
      geometryOf(it.end) === 'place' && origins.some((origin) => isNear(origin, Math.abs(offsetOf(it)))),
  );
  const shifted = [...groupBy(moves, (it) => it.end.label)].flatMap(([label, group]) => {
    const freed = new Set(free.map((it) => it.end));
    const moved = new Set(
      group.filter((it) => isNear(offsetOf(it), offsetOf(group[0]!))).map((it) => it.end),
    );
    const all = referencesOf(rootOf(group[0]!.end)).leaves.filter(
      (it) => it.label === label && geometryOf(it),
    );
    return moved.size > 2 && all.every((it) => moved.has(it) || freed.has(it))
      ? group.filter((it) => moved.has(it.end))
      : [];
  });
  return new Set(shifted);
}
