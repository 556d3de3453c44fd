import type { Json } from '../../base/json-value';
import { Pairer } from '../../diff/pair';
import { verbatimPart } from '../../formats/tree/verbatim';

export const NONE = -1;

/** The one pairer, on a list as the view stores it, so that the specification's own steps can drive it. */
export class ListPairing extends Pairer {
  readonly seedOf = this.partners;
  readonly endOf = this.partnersOfSecond;

  constructor(seed: readonly Json[], end: readonly Json[], readsElements: boolean) {
    const [atEnd, atSeed] = [end, seed].map((list) => verbatimPart(list as Json[], readsElements).members);
    super(atEnd!, atSeed!);
    this.settleIdentical();
    // Where nothing names the members of a JSON list that kept its length, their places are all that they have.
    this.settleScattered(readsElements || seed.length !== end.length);
  }

  link(atSeed: number, atEnd: number): boolean {
    return this.join(atEnd, atSeed);
  }

  looseAtSeed(): number[] {
    return this.unpaired()[1];
  }

  /** Pairs the members that nothing tells apart by where they lie. */
  pairAnonymous(isAnonymous: (atSeed: number, atEnd: number) => boolean): void {
    const [atEnd, atSeed] = this.unpaired();
    if (!this.isDone())
      this.byLikeness([
        atEnd.filter((at) => isAnonymous(NONE, at)),
        atSeed.filter((at) => isAnonymous(at, NONE)),
      ]);
  }

  /** Whether the members that both ends hold come in another order. */
  get reordered(): boolean {
    return this.seedOf.filter((it) => it !== NONE).some((it, i, kept) => i > 0 && it < kept[i - 1]!);
  }

  /** The end's positions of up to `limit` kept members around a position, nearest first. */
  keptNear(atEnd: number, limit: number): number[] {
    const near: number[] = [];
    for (let step = 1; near.length < limit && step < this.seedOf.length; step++) {
      for (const at of [atEnd - step, atEnd + step]) if ((this.seedOf[at] ?? NONE) !== NONE) near.push(at);
    }
    return near.slice(0, limit);
  }
}
