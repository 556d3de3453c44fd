import type { Condition } from '../../pointer/selector';
import { isObject, jsonEqual, own, type Json } from '../../base/json-value';
import { HoldersAtBothEnds } from '../holders';
import { NONE, Pairing } from '../pairing';
import {
  fieldAt,
  fieldCondition,
  idFieldOf,
  isMadeUpId,
  KIND_AND_NAME,
  RECORD_NAMING_RULES,
  stringUnder,
} from './naming';

/** The members of a JSON array, as the seed and the end hold them. */
export class Members {
  readonly pairing: Pairing<Json>;
  readonly holders: HoldersAtBothEnds<Json>;
  readonly idField: string | undefined;

  constructor(
    readonly seed: readonly Json[],
    readonly end: readonly Json[],
  ) {
    this.pairing = new Pairing(seed, end);
    this.holders = new HoldersAtBothEnds(seed, end, stringUnder);
    this.idField = idFieldOf(seed, end);
    // Where nothing names the members of a list that kept its length, their places are all that they have.
    this.pairing.pairEqual(jsonEqual, { moved: seed.length !== end.length });
    this.pairById();
    this.pairByName();
    this.pairByPlace();
  }

  /** Every selector that names the member alone, best first. */
  *names(atSeed: number, atEnd: number): Generator<Condition[], undefined> {
    const record = atEnd === NONE ? this.seed[atSeed] : this.end[atEnd];
    if (!isObject(record)) return;
    const id = this.idField === undefined ? undefined : own(record, this.idField);
    const byId = typeof id === 'string' ? fieldCondition([this.idField!], id) : undefined;
    for (const rule of RECORD_NAMING_RULES) {
      if (rule.onlyWhenKept && (atSeed === NONE || atEnd === NONE)) continue;
      yield* rule.candidates(record, byId).filter((it) => this.holders.namesAlone(it, atSeed, atEnd));
    }
  }

  private idOf(member: Json | undefined): Json | undefined {
    return this.idField === undefined ? undefined : fieldAt(member, [this.idField]);
  }

  private pairById(): void {
    const { pairing, seed, end } = this;
    const byId = new Map(pairing.looseAtEnd().map((at) => [this.idOf(end[at]), at]));
    byId.delete(undefined);
    for (const at of pairing.looseAtSeed()) pairing.link(at, byId.get(this.idOf(seed[at])) ?? NONE);
  }

  /** Records with ids that differ are different records, unless the application made every id anew. */
  private get idsAreKept(): boolean {
    if (this.idField === undefined) return false;
    const first = this.idOf(this.seed[0]);
    const madeUp = typeof first === 'string' && isMadeUpId(first);
    return !madeUp || this.pairing.seedOf.some((partner) => partner !== NONE);
  }

  private pairByName(): void {
    if (this.idsAreKept) return;
    const { pairing, seed, holders } = this;
    for (const at of pairing.looseAtSeed()) {
      const record = seed[at];
      if (isObject(record))
        KIND_AND_NAME.candidates(record, undefined).some((it) => pairing.link(at, holders.follow(it, at)));
    }
  }

  private pairByPlace(): void {
    const { pairing, seed, end } = this;
    const anonymous = (atSeed: number, atEnd: number): boolean =>
      this.idOf(seed[atSeed] ?? end[atEnd]) === undefined && this.names(atSeed, atEnd).next().done!;
    pairing.pairByPlace(
      pairing.looseAtSeed().filter((at) => anonymous(at, NONE)),
      pairing.looseAtEnd().filter((at) => anonymous(NONE, at)),
    );
  }
}
