// The comparison follows an id that differs, so that renumbering is no change. These are the cases in which it is one.

import { isToken } from '../base/value-shapes';
import type { Difference } from '../formats/tree/difference';
import { rootOf, type Part } from '../formats/tree/part';
import { isOwnId, ownerOf } from '../formats/tree/records';
import { fieldOf, referencesOf, type References } from './references';
import type { Rule } from './rule';
import type { EditedParts } from './edited-parts';

/** An application that hands out numbers in turn has skipped no more than this many. */
const SKIPPED_NUMBERS = 20;

/** The ids that differ without leave, and the references that an id left behind. */
export function wrongRenumberings(
  renumbered: ReadonlyMap<Part, Part>,
  editedParts: () => EditedParts,
  ruleFor: (difference: Difference) => Rule | undefined,
): Difference[] {
  const differing = changedIds(renumbered);
  if (differing.length === 0) return [];
  const [ours, theirs] = differing[0]!.map((it) => referencesOf(rootOf(it))) as [References, References];
  const highest = ours.ownIds.reduce((most, it) => Math.max(most, numberIn(it)), 0);
  const countsInBoth = new Map<Part, boolean>();
  const onlyCounts = (end: Part, other: Part): boolean => {
    const list = ownerOf(end)!.parent ?? end;
    if (!countsInBoth.has(list))
      countsInBoth.set(
        list,
        countsPositions(other, theirs) && (editedParts().removed.has(list) || countsPositions(end, ours)),
      );
    return countsInBoth.get(list)!;
  };
  const unexcused = differing.flatMap(([end, other]): Difference[] => {
    const difference: Difference = { kind: 'changed', end, other };
    if (editedParts().isNew(end) || onlyCounts(end, other)) return [];
    const rule = ruleFor(difference);
    const isFresh = isToken(other.text) || numberIn(other) <= highest + SKIPPED_NUMBERS;
    return rule && (rule.expect !== 'later' || isFresh) ? [] : [difference];
  });
  return [...unexcused, ...leftBehind(differing, ours, theirs)];
}

function numberIn(id: Part): number {
  return isToken(String(id.value)) ? 0 : Number(/\d+$/.exec(String(id.value))?.[0] ?? 0);
}

/** `O0`, `O1`, `O2` down the file. A database never renumbers its rows. */
function countsPositions(id: Part, { ownIds }: References): boolean {
  const like = ownIds.filter((it) => it.label === id.label && ownerOf(it)!.name === ownerOf(id)!.name);
  const isRun = (ids: readonly Part[]): boolean =>
    ids.length > 1 && ids.every((it, i) => numberIn(it) === numberIn(ids[0]!) + i) && numberIn(ids[0]!) <= 1;
  return ownerOf(id)!.role !== 'row' && (isRun(like) || isRun(ownIds));
}

/** `account="2"` is unchanged, and wrong, once account 2 has become account 9. */
function leftBehind(differing: readonly [Part, Part][], ours: References, theirs: References): Difference[] {
  const partners = new Map(differing);
  const keyOfUse = (leaf: Part): string => `${fieldOf(leaf)} ${leaf.value}`;
  const formerValues = new Set(differing.map(([end]) => String(end.value)));
  const candidates = ({ leaves }: References): Part[] =>
    leaves.filter((it) => formerValues.has(String(it.value)) && !isOwnId(it));
  const dangling = new Set(
    candidates(theirs)
      .filter((it) => it.alias === undefined && !theirs.referent(it))
      .map(keyOfUse),
  );
  const ids = candidates(ours).flatMap((it) => (dangling.has(keyOfUse(it)) && ours.referent(it)) || []);
  return [...new Set(ids)].flatMap((end) =>
    partners.has(end) ? { kind: 'changed', end, other: partners.get(end)! } : [],
  );
}

/** The paired ids whose values differ. */
export function changedIds(renumbered: Iterable<[Part, Part]> = []): [Part, Part][] {
  return [...renumbered].filter(([end, other]) => end.value !== other.value);
}
