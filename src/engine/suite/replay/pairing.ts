import { isObject, jsonEqual, type Json } from '../../base/json-value';
import { isElement } from '../../formats/xml/tree';

const MAX_DEPTH = 8;
const MAX_COMPARISONS = 250_000;

export interface Leaf {
  /** The way to it by keys and tags, so that like records have like ways. */
  way: string;
  value: string;
}

export function leavesOf(value: Json, way = '', depth = 0): Leaf[] {
  if (value === null || depth > MAX_DEPTH) return [];
  if (typeof value !== 'object') return [{ way, value: String(value) }];
  if (isElement(value)) {
    const inside = `${way}/${value.name}`;
    return [value.attributes, ...value.children].flatMap((part) => leavesOf(part, inside, depth + 1));
  }
  // A list that is itself the member is a table's row, whose places are its columns.
  const isKeyed = isObject(value) || depth === 0;
  return Object.entries(value).flatMap(([key, member]) =>
    leavesOf(member, isKeyed ? `${way}/${key}` : way, depth + 1),
  );
}

export function kindOf(member: Json): string {
  return isElement(member) ? `<${member.name}>` : Array.isArray(member) ? 'list' : typeof member;
}

/** For each member of the end, its position in the seed, or undefined when it is new. */
export function pairMembers(seed: readonly Json[], end: readonly Json[]): (number | undefined)[] {
  const pairs: (number | undefined)[] = end.map(() => undefined);
  let [first, seedLast, endLast] = [0, seed.length - 1, end.length - 1];
  for (; first <= Math.min(seedLast, endLast) && jsonEqual(seed[first], end[first]); first++)
    pairs[first] = first;
  while (Math.min(seedLast, endLast) >= first && jsonEqual(seed[seedLast], end[endLast]))
    pairs[endLast--] = seedLast--;

  const twins = new Map<string, number[]>();
  for (let i = seedLast; i >= first; i--) {
    const key = JSON.stringify(seed[i]);
    (twins.get(key) ?? twins.set(key, []).get(key)!).push(i);
  }
  const unpaired: number[] = [];
  for (let k = first; k <= endLast; k++) {
    pairs[k] = twins.get(JSON.stringify(end[k]))?.pop();
    if (pairs[k] === undefined) unpaired.push(k);
  }
  const left = [...twins.values()].flat().sort((a, b) => a - b);
  for (const [i, k] of pairAlike(
    left.map((i) => seed[i]!),
    unpaired.map((k) => end[k]!),
  ))
    pairs[unpaired[k]!] = left[i];
  return pairs;
}

function traitsOf(member: Json): Set<string> {
  if (typeof member === 'string') return new Set(member.match(/[\p{L}\p{N}]+/gu));
  return new Set(leavesOf(member).map(({ way, value }) => `${way}=${value}`));
}

/** The most alike first. Members that share nothing pair only where one took the other's place. */
function pairAlike(seed: Json[], end: Json[]): [number, number][] {
  if (seed.length * end.length > MAX_COMPARISONS || (seed.length === 1 && end.length === 1))
    return seed.flatMap((member, i) =>
      i < end.length && kindOf(member) === kindOf(end[i]!) ? [[i, i]] : [],
    );
  const endTraits = end.map(traitsOf);
  const scored = seed.flatMap((member, i) => {
    const traits = [...traitsOf(member)];
    return end.flatMap((other, k) => {
      if (kindOf(member) !== kindOf(other)) return [];
      const shared = traits.filter((trait) => endTraits[k]!.has(trait)).length;
      const isInPlace = i === k && seed.length === end.length;
      const score = shared / (traits.length + endTraits[k]!.size || 1) + (isInPlace ? 1e-6 : 0);
      return score > 0 ? [{ i, k, score }] : [];
    });
  });
  const [usedSeed, usedEnd] = [new Set<number>(), new Set<number>()];
  return scored
    .sort((a, b) => b.score - a.score)
    .flatMap(({ i, k }) =>
      usedSeed.has(i) || usedEnd.has(k) ? [] : (usedSeed.add(i), usedEnd.add(k), [[i, k]]),
    );
}
