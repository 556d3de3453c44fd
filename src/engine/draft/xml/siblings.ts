import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import type { Condition } from '../../pointer/selector';
import { HoldersAtBothEnds } from '../places/holders';
import { ListPairing, NONE } from '../places/pairing';
import { rankedAttributes, type RankedAttribute } from './attribute-ranks';
import { childTexts, conditionOn, NAMING_RULES, valuesUnder, type NamingRule, type Traits } from './naming';
import { countsOff, numberingsOf, type Numbering } from './numbering';
import { PAIRING_STEPS, renamedIdentifier } from './pair-siblings';

/** The conditions that follow the tag in a selector, and the rule that gave them. */
export interface Name {
  rule: string;
  conditions: readonly Condition[];
}

/** The children of one tag, as the seed and the end hold them. */
export class Siblings {
  readonly pairing: ListPairing;
  readonly holders: HoldersAtBothEnds<XmlElement>;
  readonly numberings: ReadonlyMap<string, Numbering> = new Map();
  private atSeed?: Map<XmlElement, number>;
  private atEnd?: Map<XmlElement, number>;
  private readonly traits = new Map<XmlElement, Traits>();

  constructor(
    readonly tag: string,
    readonly seed: readonly XmlElement[],
    readonly end: readonly XmlElement[],
  ) {
    this.pairing = new ListPairing(seed, end, true);
    this.holders = new HoldersAtBothEnds(seed, end, valuesUnder);
    if (this.lone) {
      this.pairing.link(0, 0);
      return;
    }
    this.numberings = numberingsOf(this);
    for (const step of PAIRING_STEPS) {
      if (!this.pairing.isDone()) step.pair(this);
    }
  }

  positionAtEnd(element: XmlElement): number {
    return (this.atEnd ??= positionsOf(this.end)).get(element) ?? NONE;
  }

  positionAtSeed(element: XmlElement): number {
    return (this.atSeed ??= positionsOf(this.seed)).get(element) ?? NONE;
  }

  /** Whether the tag alone names the member. */
  get lone(): boolean {
    return this.seed.length <= 1 && this.end.length <= 1;
  }

  /** The best selector for a member, given its positions among these siblings. */
  nameOf(atSeed: number, atEnd: number): Name | undefined {
    const rules = atSeed === NONE ? NAMING_RULES.filter(({ notForNew }) => !notForNew) : NAMING_RULES;
    return this.names(atSeed, atEnd, rules).next().value ?? this.renamedName(atSeed, atEnd);
  }

  /** Every selector that names the member alone, best first. */
  *names(
    atSeed: number,
    atEnd: number,
    rules = NAMING_RULES,
    { pastIdentifiers = false } = {},
  ): Generator<Name, undefined> {
    // What both versions hold is in either, but one of them may lack the identifier that bars other rules.
    const versions = [this.end[atEnd], this.seed[atSeed]].flatMap((it) => (it ? [this.traitsOf(it)] : []));
    const member = versions.find((it) => !isIdentified(it)) ?? versions[0]!;
    for (const rule of rules) {
      for (const conditions of pastIdentifiers ? rule.candidates(member) : this.candidates(rule, member)) {
        if (this.holders.namesAlone(conditions, atSeed, atEnd)) yield { rule: rule.name, conditions };
      }
    }
  }

  candidates(rule: NamingRule, member: Traits): Condition[][] {
    return rule.withIdentifier || !isIdentified(member) ? rule.candidates(member) : [];
  }

  traitsOf(element: XmlElement): Traits {
    let traits = this.traits.get(element);
    if (!traits) {
      const all = rankedAttributes(element);
      const isOrdinal = ({ key }: RankedAttribute): boolean =>
        this.numberings.get(key) === 'ordinal' && childTexts(element).length > 0;
      const attributes = all.filter((it) => this.numberings.get(it.key) !== 'position' && !isOrdinal(it));
      this.traits.set(element, (traits = { element, attributes, ordinals: all.filter(isOrdinal) }));
    }
    return traits;
  }

  /** A renamed member goes by another attribute, or else by its new name. */
  private renamedName(atSeed: number, atEnd: number): Name | undefined {
    const [seed, end] = [this.seed[atSeed], this.end[atEnd]];
    const key = seed && end && renamedIdentifier(seed, end);
    if (key === undefined) return undefined;
    const other = this.traitsOf(end!).attributes.find(
      (it) => it.rank !== 'nothing' && this.holders.namesAlone([conditionOn(it)], atSeed, atEnd),
    );
    if (other && !countsOff(this.end, other.key))
      return { rule: 'renamed', conditions: [conditionOn(other)] };
    const conditions = [conditionOn({ key, value: own(end!.attributes, key)! })];
    return this.holders.namesAlone(conditions, NONE, atEnd) ? { rule: 'renamed', conditions } : undefined;
  }
}

function isIdentified({ attributes }: Traits): boolean {
  return attributes[0]?.rank === 'identifier';
}

function positionsOf(list: readonly XmlElement[]): Map<XmlElement, number> {
  return new Map(list.map((it, i) => [it, i]));
}
