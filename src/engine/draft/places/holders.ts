import { canPrint, type Condition } from '../../pointer/selector';
import { NONE } from './pairing';

const SEVERAL = -2;
/** One edit in a long list asks about a few members, and a search is far quicker than building an index. */
const SEARCHES_BEFORE_INDEXING = 4;

/** What a member holds under a condition's key. Children of one tag may give it several values. */
export type Reader<T> = (member: T, key: string) => string | readonly string[] | undefined;

/** Finds the members that a selector matches, with a few passes over the list for each combination of keys. */
class Holders<T> {
  private readonly indexes = new Map<string, { found: Map<string, number>; whole: boolean }>();

  constructor(
    private readonly members: readonly T[],
    private readonly read: Reader<T>,
  ) {}

  /** The position of the one member that matches, or NONE, or SEVERAL. */
  find(conditions: readonly Condition[]): number {
    const keys = conditions.map(({ key }) => key);
    const wanted = conditions.map(({ value }) => value).join('\0');
    const name = keys.join('\0');
    const index =
      this.indexes.get(name) ?? this.indexes.set(name, { found: new Map(), whole: false }).get(name)!;
    if (!index.whole && !index.found.has(wanted)) {
      index.whole = index.found.size >= SEARCHES_BEFORE_INDEXING;
      this.search(keys, index.whole ? undefined : wanted, index.found);
      if (!index.whole && !index.found.has(wanted)) index.found.set(wanted, NONE);
    }
    return index.found.get(wanted) ?? NONE;
  }

  /** Notes who holds the wanted value, or each value. */
  private search(keys: readonly string[], wanted: string | undefined, found: Map<string, number>): void {
    const note = (value: string, position: number): void => {
      if (wanted !== undefined && value !== wanted) return;
      found.set(value, (found.get(value) ?? position) === position ? position : SEVERAL);
    };
    this.members.forEach((member, position) => {
      const held = keys.length === 1 ? this.read(member, keys[0]!) : this.together(member, keys);
      if (typeof held === 'string') note(held, position);
      else held?.forEach((value) => note(value, position));
    });
  }

  private together(member: T, keys: readonly string[]): string | undefined {
    const values = keys.map((key) => this.read(member, key));
    return values.includes(undefined) ? undefined : values.join('\0');
  }
}

/** The holders of one list at both ends. */
export class HoldersAtBothEnds<T> {
  readonly seed: Holders<T>;
  readonly end: Holders<T>;

  constructor(seed: readonly T[], end: readonly T[], read: Reader<T>) {
    this.seed = new Holders(seed, read);
    this.end = new Holders(end, read);
  }

  /** Whether the selector matches just this member at each end, and nothing at an end that lacks it. */
  namesAlone(conditions: readonly Condition[], atSeed: number, atEnd: number): boolean {
    return (
      conditions.every(canPrint) &&
      this.end.find(conditions) === atEnd &&
      this.seed.find(conditions) === atSeed
    );
  }

  /** The end's one holder of what this member alone holds at the seed, or NONE. */
  follow(conditions: readonly Condition[], atSeed: number): number {
    return this.seed.find(conditions) === atSeed ? Math.max(NONE, this.end.find(conditions)) : NONE;
  }
}
