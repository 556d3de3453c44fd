import { printSelector, type Condition } from '../../pointer/selector';
import { isObject, own, type Json } from '../../base/json-value';
import { NONE } from '../places/pairing';
import type { Origin, Place } from '../places/types';
import { isNameLike } from '../../base/names';
import { Members } from './members';

/** One value of a JSON or key file, as the seed and the end hold it. */
export class ValuePair implements Place {
  readonly depth: number;
  private readonly known: { members?: Members; name?: Condition[] | null; titles?: string[] } = {};

  /** `step` is its key in an object, or its positions in an array. */
  constructor(
    readonly seed: Json | undefined,
    readonly end: Json | undefined,
    readonly origin: Origin,
    readonly parent: ValuePair | undefined = undefined,
    readonly step: string | { atSeed: number; atEnd: number } = '',
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** The latest version. */
  get value(): Json {
    return this.end === undefined ? this.seed! : this.end;
  }

  get label(): string {
    return typeof this.step === 'string' ? this.step : '';
  }

  get isMember(): boolean {
    return typeof this.step !== 'string';
  }

  /** Only a record of a list is named by its fields: a document's own title names no setting. */
  get titles(): string[] {
    const { value } = this;
    return (this.known.titles ??= Object.entries(this.isMember && isObject(value) ? value : {}).flatMap(
      ([key, held]) => (typeof held === 'string' && (isNameLike(key) || key === 'key') ? held : []),
    ));
  }

  field(key: string): ValuePair {
    const [seed, end] = [this.seed, this.end].map((it) => (isObject(it) ? own(it, key) : undefined));
    return new ValuePair(seed, end, this.origin, this, key);
  }

  get members(): Members {
    const [seed, end] = [this.seed, this.end].map((it) => (Array.isArray(it) ? it : []));
    return (this.known.members ??= new Members(seed!, end!));
  }

  member(atEnd: number): ValuePair {
    return this.memberAt(this.members.pairing.seedOf[atEnd]!, atEnd);
  }

  removedMember(atSeed: number): ValuePair {
    return this.memberAt(atSeed, NONE);
  }

  private memberAt(atSeed: number, atEnd: number): ValuePair {
    const { seed, end } = this.members;
    return new ValuePair(seed[atSeed], end[atEnd], this.origin, this, { atSeed, atEnd });
  }

  /** The fields or members of its latest version. */
  *children(): Generator<ValuePair> {
    const { value } = this;
    if (isObject(value)) for (const key of Object.keys(value)) yield this.field(key);
    if (!Array.isArray(value)) return;
    for (const at of value.keys()) yield this.end === undefined ? this.removedMember(at) : this.member(at);
  }

  /** The selector of a member that has one. */
  get name(): Condition[] | undefined {
    const { step } = this;
    if (this.known.name === undefined && typeof step !== 'string') {
      this.known.name = this.parent!.members.names(step.atSeed, step.atEnd).next().value ?? null;
    }
    return this.known.name ?? undefined;
  }

  get reachable(): boolean {
    return (this.parent?.reachable ?? true) && (!this.isMember || !!this.name);
  }

  get segments(): string[] {
    const { parent, step, name } = this;
    if (!parent) return [...this.origin.segments];
    if (typeof step === 'string') return [...parent.segments, step];
    return [
      ...parent.segments,
      name ? printSelector(name) : String(step.atEnd === NONE ? step.atSeed : step.atEnd),
    ];
  }
}
