import type { Json } from '../base/json-value';
import { identical, isLine, type Part } from '../formats/tree/part';
import { generatedIdOf, likeSiblings, titleOf } from '../formats/tree/records';
import { verbatimPart } from '../formats/tree/verbatim';
import { longestIncreasing } from './increasing';
import { contentHash, likenessAmong } from './likeness';

/** For each member of the first list, its partner's position in the second, or -1. */
export interface Pairing {
  partners: Int32Array;
  /** 1 where the two are known to be identical. */
  settled: Uint8Array;
}

/** The members of both lists that lie between the same two pairs. */
type Gap = [first: number[], second: number[]];

const LONG_LIST = 200;
const LOOK_AHEAD = 6;
const MAX_TRIALS = 20_000;
const ALIKE = 0.5;
/** Lying between the same neighbours, and at the same place there, each count for this much likeness. */
const NEIGHBOURS = 0.25;

/** Says which member is which, by the surest evidence first. No step trusts an id that only numbers a position. */
export function pairMembers(first: readonly Part[], second: readonly Part[]): Pairing {
  const pairer = new Pairer(first, second);
  pairer.settleIdentical();
  if (!pairer.isDone())
    pairer.byUniqueKey((part) => (likeSiblings(part) === 1 && !isListed(part) ? '' : undefined));
  if (!pairer.isDone()) pairer.byUniqueKey(generatedIdOf);
  if (!pairer.isDone()) pairer.byUniqueKey(contentHash);
  if (!pairer.isDone()) for (const gap of pairer.gaps()) pairer.byEqualContent(gap, true);
  if (!pairer.isDone()) pairer.byEqualContent(pairer.unpaired(), false);
  if (!pairer.isDone()) pairer.byUniqueKey((part) => titleOf(part)?.text);
  if (!pairer.isDone()) pairer.byUniqueKey((part) => part.form.storageKey?.(part));
  if (!pairer.isDone()) pairer.byUniqueKey((part) => part.entryName);
  if (!pairer.isDone()) pairer.byLikeness();
  return pairer;
}

/** Its name says nothing about which one it is, even when it is alone. */
function isListed(part: Part): boolean {
  return part.isLeaf && !part.form.hasFixedNames;
}

/** The steps of pairing. Each takes only the members that earlier ones left. */
export class Pairer implements Pairing {
  readonly partners: Int32Array;
  readonly settled: Uint8Array;
  /** For each member of the second list, its partner's position in the first, or -1. */
  readonly partnersOfSecond: Int32Array;
  private count = 0;

  constructor(
    private readonly first: readonly Part[],
    private readonly second: readonly Part[],
  ) {
    this.partners = new Int32Array(first.length).fill(-1);
    this.settled = new Uint8Array(first.length);
    this.partnersOfSecond = new Int32Array(second.length).fill(-1);
  }

  isDone(): boolean {
    return this.count === this.first.length || this.count === this.second.length;
  }

  /** Does nothing, and says so, unless both positions exist and are still free. */
  join(i: number, j: number): boolean {
    if (this.partners[i] !== -1 || this.partnersOfSecond[j] !== -1) return false;
    this.partners[i] = j;
    this.partnersOfSecond[j] = i;
    this.count++;
    return true;
  }

  private settle(i: number, j: number): boolean {
    if (!identical(this.first[i]!, this.second[j]!)) return false;
    this.join(i, j);
    this.settled[i] = 1;
    return true;
  }

  /** From both ends; in a long list also past each small change, so that nothing else there is hashed. */
  settleIdentical(): void {
    let [i, j, lastI, lastJ] = [0, 0, this.first.length - 1, this.second.length - 1];
    while (i <= lastI && j <= lastJ && this.settle(i, j)) [i, j] = [i + 1, j + 1];
    while (i <= lastI && j <= lastJ && this.settle(lastI, lastJ)) [lastI, lastJ] = [lastI - 1, lastJ - 1];
    while (Math.min(lastI - i, lastJ - j) > LONG_LIST) {
      const skips = this.settle(i, j) ? [1, 1] : this.skipsToAgreement(i, j);
      if (!skips) return;
      i += skips[0]!;
      j += skips[1]!;
    }
  }

  /** Identical members wherever they lie: in place first, then, if they may have `moved`, elsewhere. */
  settleScattered(moved: boolean): void {
    if (this.first.length === this.second.length)
      for (const i of this.unpaired()[0]) if (this.partnersOfSecond[i]! < 0) this.settle(i, i);
    const [mine, theirs] = this.unpaired();
    const waiting = this.grouped(this.second, moved && mine.length > 0 ? theirs.reverse() : [], contentHash);
    for (const [key, positions] of waiting.size > 0 ? this.grouped(this.first, mine, contentHash) : []) {
      const others = waiting.get(key) ?? [];
      for (const i of positions) if (others.length > 0 && this.settle(i, others.at(-1)!)) others.pop();
    }
  }

  private skipsToAgreement(i: number, j: number): number[] | undefined {
    for (let total = 1; total <= 2 * LOOK_AHEAD; total++) {
      for (let skip = 0; skip <= total; skip++) {
        const agrees = (k: number): boolean =>
          identical(this.first[i + skip + k]!, this.second[j + total - skip + k]!);
        if ([0, 1, 2, 3].every(agrees)) return [skip, total - skip];
      }
    }
    return undefined;
  }

  unpaired(): Gap {
    const gap: Gap = [[], []];
    this.partners.forEach((j, i) => j < 0 && gap[0].push(i));
    this.partnersOfSecond.forEach((i, j) => i < 0 && gap[1].push(j));
    return gap;
  }

  gaps(): Gap[] {
    const gaps: Gap[] = [];
    let [i, j] = [0, 0];
    for (const anchor of [...longestIncreasing(this.partners), this.first.length]) {
      const partner = this.partners[anchor] ?? this.second.length;
      if (i < anchor && j < partner) {
        const gap: Gap = [[], []];
        for (; i < anchor; i++) if (this.partners[i]! < 0) gap[0].push(i);
        for (; j < partner; j++) if (this.partnersOfSecond[j]! < 0) gap[1].push(j);
        gaps.push(gap);
      }
      [i, j] = [anchor + 1, partner + 1];
    }
    return gaps;
  }

  private grouped(
    list: readonly Part[],
    positions: number[],
    keyOf: (part: Part) => unknown,
  ): Map<string, number[]> {
    const groups = new Map<string, number[]>();
    for (const position of positions) {
      const part = list[position]!;
      const key = keyOf(part);
      if (key === undefined) continue;
      const name = `${part.name} ${String(key)}`;
      if (!groups.get(name)?.push(position)) groups.set(name, [position]);
    }
    return groups;
  }

  byUniqueKey(keyOf: (part: Part) => unknown): void {
    const [mine, theirs] = this.unpaired();
    const candidates = this.grouped(this.second, theirs, keyOf);
    for (const [key, positions] of this.grouped(this.first, mine, keyOf)) {
      const others = candidates.get(key);
      if (positions.length === 1 && others?.length === 1) this.join(positions[0]!, others[0]!);
    }
  }

  /** Members that repeat, as notes and blank lines do: the longest common run, or first with first. */
  byEqualContent([mine, theirs]: Gap, inOrder: boolean): void {
    const candidates = this.grouped(this.second, theirs, contentHash);
    const groups = [...this.grouped(this.first, mine, contentHash)].map(([key, positions]) => ({
      positions,
      others: candidates.get(key) ?? [],
    }));
    const size = groups.reduce((sum, it) => sum + it.positions.length * it.others.length, 0);
    if (inOrder && size <= MAX_TRIALS) {
      const trials = groups
        .flatMap(({ positions, others }) => positions.flatMap((i) => others.map((j) => [i, j] as const)))
        .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
      for (const index of longestIncreasing(trials.map(([, j]) => j))) this.join(...trials[index]!);
      return;
    }
    for (const { positions, others } of groups) {
      positions.slice(0, others.length).forEach((i, k) => this.join(i, others[k]!));
    }
  }

  /** With `among`, only those members are paired, and any two of them between the same neighbours may be. */
  byLikeness(among?: Gap): void {
    const likeness = likenessAmong(this.first);
    const trials: [score: number, i: number, j: number][] = [];
    const tryPair = (i: number, j: number, bonus: number): void => {
      const [a, b] = [this.first[i]!, this.second[j]!];
      if (a.name !== b.name) return;
      const score = likeness(a, b) + (isLine(a) || areKnownApart(a, b) ? Math.min(bonus, NEIGHBOURS) : bonus);
      if (score >= ALIKE || among) trials.push([score, i, j]);
    };
    const [mine, theirs] = among ?? this.unpaired();
    const isSmall = mine.length * theirs.length <= MAX_TRIALS;
    const allowed = [new Set(mine), new Set(theirs)];
    if (isSmall && (!among || this.first.length === this.second.length))
      for (const i of mine) for (const j of theirs) tryPair(i, j, 0);
    for (const gap of this.gaps()) {
      const [here, there] = gap.map((positions, side) =>
        positions.filter((it) => allowed[side]!.has(it)),
      ) as Gap;
      here.forEach((i, k) => {
        const near = isSmall ? there : there.slice(Math.max(0, k - 2), k + 3);
        for (const j of near)
          tryPair(i, j, here.length === there.length && j === there[k] ? 2 * NEIGHBOURS : NEIGHBOURS);
      });
    }
    trials.sort((a, b) => b[0] - a[0] || a[1] - b[1] || a[2] - b[2]);
    for (const [, i, j] of trials) this.join(i, j);
  }
}

function areKnownApart(a: Part, b: Part): boolean {
  const [first, second] = [generatedIdOf(a), generatedIdOf(b)];
  return first !== undefined && second !== undefined && titleOf(a)?.text !== titleOf(b)?.text;
}

/** For each value of the end's list, its position in the seed's, or undefined when it is new. */
export function pairValues(seed: readonly Json[], end: readonly Json[]): (number | undefined)[] {
  const [atEnd, atSeed] = [end, seed].map((list) => verbatimPart(list as Json[], true).members);
  const pairer = new Pairer(atEnd!, atSeed!);
  pairer.settleIdentical();
  pairer.settleScattered(true);
  if (!pairer.isDone()) pairer.byLikeness();
  if (!pairer.isDone()) pairer.byLikeness(pairer.unpaired());
  return Array.from(pairer.partners, (it) => (it < 0 ? undefined : it));
}
