import { groupBy } from '../base/tally';
import { isObject, type Json } from '../base/json-value';

export const NONE = -1;

/** Past this many comparisons, the members of one gap pair in order rather than by likeness. */
const MAX_COMPARISONS = 400;

/** Which member of the end's list is which member of the seed's. Every step is linear in the lists. */
export class Pairing<T extends Json> {
  readonly endOf: Int32Array;
  readonly seedOf: Int32Array;
  /** By position at the end: 1 where the pair is known to be equal. */
  readonly equal: Uint8Array;

  constructor(
    readonly seed: readonly T[],
    readonly end: readonly T[],
  ) {
    this.endOf = new Int32Array(seed.length).fill(NONE);
    this.seedOf = new Int32Array(end.length).fill(NONE);
    this.equal = new Uint8Array(end.length);
  }

  /** Does nothing, and says so, unless both positions exist and are still free. */
  link(atSeed: number, atEnd: number): boolean {
    if (this.endOf[atSeed] !== NONE || this.seedOf[atEnd] !== NONE) return false;
    this.endOf[atSeed] = atEnd;
    this.seedOf[atEnd] = atSeed;
    return true;
  }

  looseAtSeed(): number[] {
    return loose(this.endOf);
  }

  looseAtEnd(): number[] {
    return loose(this.seedOf);
  }

  /** Sets aside equal members: those at either edge, those that kept their place, then those that moved. */
  pairEqual(same: (a: T, b: T) => boolean, { moved = true } = {}): void {
    const { seed, end } = this;
    const linkEqual = (s: number, e: number): boolean => {
      if (this.endOf[s] !== NONE || this.seedOf[e] !== NONE || !same(seed[s]!, end[e]!)) return false;
      this.equal[e] = 1;
      return this.link(s, e);
    };
    for (let i = 0; linkEqual(i, i);) i++;
    for (let back = 1; linkEqual(seed.length - back, end.length - back);) back++;
    if (seed.length === end.length) for (const i of this.looseAtSeed()) linkEqual(i, i);
    const [looseAtSeed, looseAtEnd] = [this.looseAtSeed(), this.looseAtEnd()];
    if (!moved || looseAtSeed.length === 0 || looseAtEnd.length === 0) return;
    const waiting = groupBy(looseAtSeed.reverse(), (s) => hashOf(seed[s]!));
    for (const e of looseAtEnd) {
      const candidates = waiting.get(hashOf(end[e]!));
      if (candidates?.length && linkEqual(candidates.at(-1)!, e)) candidates.pop();
    }
  }

  /** Pairs these members with those that lie between the same neighbours at the other end. */
  pairByPlace(atSeed: readonly number[], atEnd: readonly number[]): void {
    if (atSeed.length === 0 || atEnd.length === 0) return;
    const seedAnchors = anchors(this.endOf, (_, partner) => partner);
    const endAnchors = anchors(this.seedOf, (position) => position);
    const endGaps = groupBy(atEnd, (e) => endAnchors[e]);
    for (const [anchor, gap] of groupBy(atSeed, (s) => seedAnchors[s])) {
      this.pairGap(gap, endGaps.get(anchor) ?? []);
    }
    if (this.seed.length !== this.end.length) return;
    const rest = atEnd.filter((e) => this.seedOf[e] === NONE);
    atSeed.filter((s) => this.endOf[s] === NONE).forEach((s, i) => this.link(s, rest[i] ?? NONE));
  }

  private pairGap(atSeed: readonly number[], atEnd: readonly number[]): void {
    if (atSeed.length === atEnd.length || atSeed.length * atEnd.length > MAX_COMPARISONS) {
      atSeed.forEach((s, i) => this.link(s, atEnd[i] ?? NONE));
      return;
    }
    const endWords = atEnd.map((e) => wordsIn(this.end[e]!));
    const couples = atSeed.flatMap((s) => {
      const words = wordsIn(this.seed[s]!);
      return atEnd.map((e, i) => ({ s, e, likeness: likeness(words, endWords[i]!) }));
    });
    for (const { s, e } of couples.sort((a, b) => b.likeness - a.likeness)) this.link(s, e);
  }

  /** Whether the members that both ends hold come in another order. */
  get reordered(): boolean {
    let last = NONE;
    for (const partner of this.seedOf) {
      if (partner === NONE) continue;
      if (partner < last) return true;
      last = partner;
    }
    return false;
  }

  /** The end's positions of up to `limit` kept members around a position, nearest first. */
  keptNear(atEnd: number, limit: number): number[] {
    const near: number[] = [];
    for (let step = 1; near.length < limit && step < this.end.length; step++) {
      for (const at of [atEnd - step, atEnd + step]) if ((this.seedOf[at] ?? NONE) !== NONE) near.push(at);
    }
    return near.slice(0, limit);
  }
}

function loose(partners: Int32Array): number[] {
  const positions: number[] = [];
  for (let i = partners.indexOf(NONE); i >= 0; i = partners.indexOf(NONE, i + 1)) positions.push(i);
  return positions;
}

/** For each position, the end's position of the nearest paired member before it. */
function anchors(partners: Int32Array, atEnd: (position: number, partner: number) => number): Int32Array {
  let anchor = NONE;
  return partners.map((partner, position) =>
    partner === NONE ? anchor : (anchor = atEnd(position, partner)),
  );
}

function wordsIn(value: Json): Set<string> {
  return new Set(JSON.stringify(value).match(/[\p{L}\d]+/gu));
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((word) => b.has(word)).length / (a.size + b.size || 1);
}

/** Equal values hash alike, whatever the order of their keys. */
function hashOf(value: Json): number {
  let hash = 0x811c9dc5;
  if (Array.isArray(value)) {
    for (const member of value) hash = mix(hash, hashOf(member));
  } else if (isObject(value)) {
    for (const key in value) hash = (hash + mix(hashOf(key), hashOf(value[key]!))) | 0;
  } else {
    const text = String(value);
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return hash;
}

function mix(a: number, b: number): number {
  const product = Math.imul(a ^ b, 0x9e3779b1);
  return product ^ (product >>> 15);
}
