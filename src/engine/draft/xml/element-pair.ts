import { isNameLike, localName } from '../../base/names';
import { groupBy } from '../../base/tally';
import type { XmlElement } from '../../formats/types';
import { childElements } from '../../formats/xml/tree';
import { printSelector, type Condition } from '../../pointer/selector';
import { NONE } from '../places/pairing';
import type { Origin, Place } from '../places/types';
import { pinAmongNamesakes, pinFor } from './pins';
import { hasOwnText, isParagraph, isProse } from './shapes';
import { Siblings, type Name } from './siblings';

/** One element as the seed and the end hold it. Its children are paired, and it is named, on first use. */
export class ElementPair implements Place {
  readonly depth: number;
  readonly root: ElementPair;
  private readonly members = new Map<XmlElement, ElementPair>();
  private readonly known: {
    lists?: Map<string, Siblings>;
    name?: Name | null;
    reachable?: boolean;
    segments?: readonly string[];
    ownText?: boolean;
    prose?: boolean;
    inParagraph?: boolean;
    positions?: Map<unknown, number>;
  } = {};

  /** `atSeed` and `atEnd` are its positions among the siblings of its tag. */
  constructor(
    readonly seed: XmlElement | undefined,
    readonly end: XmlElement | undefined,
    readonly origin: Origin,
    readonly parent: ElementPair | undefined = undefined,
    readonly siblings: Siblings | undefined = undefined,
    readonly atSeed = NONE,
    readonly atEnd = NONE,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.root = parent?.root ?? this;
  }

  /** The latest version. */
  get element(): XmlElement {
    return (this.end ?? this.seed)!;
  }

  get label(): string {
    return this.element.name;
  }

  get titles(): string[] {
    return Object.entries(this.element.attributes).flatMap(([key, value]) =>
      isNameLike(key) || localName(key) === 'key' ? value : [],
    );
  }

  /** Its children, by tag. */
  get lists(): ReadonlyMap<string, Siblings> {
    if (!this.known.lists) {
      const seed = groupBy(childElements(this.seed), (child) => child.name);
      const end = groupBy(childElements(this.end), (child) => child.name);
      const tags = [...new Set([...end.keys(), ...seed.keys()])];
      this.known.lists = new Map(
        tags.map((tag) => [tag, new Siblings(tag, seed.get(tag) ?? [], end.get(tag) ?? [])]),
      );
    }
    return this.known.lists;
  }

  /** The child at this position of one of its lists at the end. */
  member(list: Siblings, atEnd: number): ElementPair {
    return this.memberAt(list, list.pairing.seedOf[atEnd]!, atEnd);
  }

  /** The pair that has this child element, of either end. */
  childFor(child: XmlElement): ElementPair {
    const list = this.lists.get(child.name)!;
    const atEnd = list.positionAtEnd(child);
    return atEnd === NONE ? this.removedMember(list, list.positionAtSeed(child)) : this.member(list, atEnd);
  }

  removedMember(list: Siblings, atSeed: number): ElementPair {
    return this.memberAt(list, atSeed, NONE);
  }

  private memberAt(list: Siblings, atSeed: number, atEnd: number): ElementPair {
    const [seed, end] = [list.seed[atSeed], list.end[atEnd]];
    let pair = this.members.get((end ?? seed)!);
    if (!pair) {
      pair = new ElementPair(seed, end, this.origin, this, list, atSeed, atEnd);
      this.members.set(pair.element, pair);
    }
    return pair;
  }

  /** The children of its latest version, in order. */
  get children(): ElementPair[] {
    const seen = new Map<string, number>();
    return childElements(this.element).map(({ name }) => {
      const at = seen.get(name) ?? 0;
      seen.set(name, at + 1);
      const list = this.lists.get(name)!;
      return this.end ? this.member(list, at) : this.removedMember(list, at);
    });
  }

  /** Its position among all of its parent's children, text included. */
  get position(): number {
    const { parent } = this;
    if (!parent) return 0;
    const children = (this.end ? parent.end : parent.seed)!.children;
    if (parent.members.size < 16) return children.indexOf(this.element);
    parent.known.positions ??= new Map(
      [parent.seed, parent.end].flatMap((it) => it?.children.map((child, i) => [child, i] as const) ?? []),
    );
    return parent.known.positions.get(this.element)!;
  }

  /** Undefined when only its position tells it from its siblings. */
  get name(): Name | undefined {
    if (this.known.name === undefined) {
      const { siblings } = this;
      this.known.name = this.lone
        ? { rule: 'tag', conditions: pinFor(this) }
        : (siblings!.nameOf(this.atSeed, this.atEnd) ?? pinAmongNamesakes(this) ?? null);
    }
    return this.known.name ?? undefined;
  }

  /** Whether its tag alone names it. */
  get lone(): boolean {
    return this.siblings?.lone ?? true;
  }

  get reachable(): boolean {
    return (this.known.reachable ??= (this.parent?.reachable ?? true) && (this.lone || !!this.name));
  }

  get segments(): readonly string[] {
    return (this.known.segments ??= this.segmentsBy(this.name?.conditions));
  }

  /** Its pointer with these conditions in the last step, or else its position. */
  segmentsBy(conditions: readonly Condition[] | undefined): string[] {
    if (!this.parent) return [...this.origin.segments, 'root'];
    return [
      ...this.parent.segments,
      'children',
      conditions ? this.selector(conditions) : String(this.position),
    ];
  }

  selector(conditions: readonly Condition[]): string {
    return printSelector([{ key: 'name', value: this.label }, ...conditions]);
  }

  get holdsOwnText(): boolean {
    return (this.known.ownText ??= hasOwnText(this.end) || hasOwnText(this.seed));
  }

  get prose(): boolean {
    return (this.known.prose ??= isProse(this));
  }

  get inParagraph(): boolean {
    const { parent } = this;
    return (this.known.inParagraph ??= !!parent && (parent.inParagraph || isParagraph(parent.element)));
  }
}
