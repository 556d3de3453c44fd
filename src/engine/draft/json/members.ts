import { isObject, own, type Json } from '../../base/json-value';
import type { Condition } from '../../pointer/selector';
import { HoldersAtBothEnds } from '../places/holders';
import { ListPairing, NONE } from '../places/pairing';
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
  readonly pairing: ListPairing;
  readonly holders: HoldersAtBothEnds<Json>;
  readonly idField: string | undefined;

  constructor(
    readonly seed: readonly Json[],
    readonly end: readonly Json[],
  ) {
    this.pairing = new ListPairing(seed, end, false);
    this.holders = new HoldersAtBothEnds(seed, end, stringUnder);
    this.idField = idFieldOf(seed, end);
    this.pairById();
    this.pairByName();
    this.pairing.pairAnonymous(
      (atSeed, atEnd) =>
        this.idOf(seed[atSeed] ?? end[atEnd]) === undefined && this.names(atSeed, atEnd).next().done!,
    );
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
    const byId = new Map(pairing.unpaired()[0].map((at) => [this.idOf(end[at]), at]));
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
}
