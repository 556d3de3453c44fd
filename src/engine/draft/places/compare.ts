import type { Json } from '../../base/json-value';
import { compareAsStored } from '../../diff/differences';
import type { Pairing } from '../../diff/pair';
import type { Difference as TreeDifference } from '../../formats/tree/difference';
import { rootOf, type Part } from '../../formats/tree/part';
import { verbatimPart } from '../../formats/tree/verbatim';

/** Runs the one comparison on a place's two versions, exactly as they are stored and paired as the place pairs them. */
export function comparePlaces<Pair extends { seed: Json | undefined; end: Json | undefined }>(
  root: Pair,
  readsElements: boolean,
  childOf: (pair: Pair, child: Part, isAtEnd: boolean) => Pair,
  pairing: (pair: Pair, end: Part, seed: Part) => Pairing,
): { differences: TreeDifference[]; placeOf(part: Part): Pair } {
  const [end, seed] = [verbatimPart(root.end!, readsElements), verbatimPart(root.seed!, readsElements)];
  const places = new Map([end, seed].map((it) => [it, root]));
  const placeOf = (part: Part): Pair => {
    if (places.has(part)) return places.get(part)!;
    return places.set(part, childOf(placeOf(part.parent!), part, rootOf(part) === end)).get(part)!;
  };
  const { differences } = compareAsStored(end, seed, {
    sameValue: (a, b) => a.value === b.value,
    pairMembers: (a, b) => pairing(placeOf(a), a, b),
  });
  for (const { kind, end: holder, other } of differences)
    if (kind === 'removed') places.set(other.parent!, placeOf(holder));
  return { differences, placeOf };
}
