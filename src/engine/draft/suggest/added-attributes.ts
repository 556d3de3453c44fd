// The attributes that state a new element, and those of the records that it nests.

import type { Classifier } from '../noise/classify';
import { NONE } from '../places/pairing';
import { namesOwnId, namesStampTime } from '../../base/names';
import { isNumeral, refersToAutomaticStyle } from '../../base/value-shapes';
import { isIdentifier, rankedAttributes, type RankedAttribute } from '../xml/attribute-ranks';
import { attributeOf } from '../xml/differences';
import type { ElementPair } from '../xml/element-pair';
import { elementsWithId } from '../xml/ids';
import { NAMING_RULES } from '../xml/naming';
import { holdsText, isLeaf } from '../xml/shapes';
import type { Condition } from '../../pointer/selector';
import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { childElements } from '../../formats/xml/tree';
import { suggestReading } from './readings';
import type { Suggestion } from './suggestion';

const MAX = { attributes: 6, perNestedRecord: 3, nested: 6 };
const STEADY_NAMES = NAMING_RULES.filter(({ name }) =>
  ['identifier', 'attribute', 'attribute-pair'].includes(name),
);

/** The other members of its list, at both ends. */
export function likeSiblings({ siblings, element }: ElementPair): XmlElement[] {
  if (!siblings) return [];
  const removed = siblings.pairing.looseAtSeed().map((at) => siblings.seed[at]!);
  return [...siblings.end.filter((it) => it !== element), ...removed];
}

export function attributeChecks(place: ElementPair, classifier: Classifier): Suggestion[] {
  const others = likeSiblings(place);
  if (others.length === 0) return [];
  const stating = statingAttributes(place, place.name!.conditions, classifier);
  const heldBy = (other: XmlElement, { key, value }: RankedAttribute): boolean =>
    own(other.attributes, key) === value;
  const isCopy = stating.length > 1 && others.some((other) => stating.every((it) => heldBy(other, it)));
  const chosen = isCopy ? stating.filter((it) => refersToSeed(place, it.value)) : stating;
  // What every record holds alike is the format's; among elements without fields it only comes last.
  const isRecord = !isLeaf(place.element);
  const isCommon = (it: RankedAttribute): boolean =>
    !isCopy && (isRecord || others.length > 1) && others.every((other) => heldBy(other, it));
  return [...chosen.filter((it) => !isCommon(it)), ...(isRecord ? [] : chosen.filter(isCommon))]
    .slice(0, MAX.attributes)
    .map(({ key }) => suggestReading({ place, attribute: key }));
}

/** Best ranked first, without those of its selector, identifiers, noise and values that stand for none. */
function statingAttributes(
  place: ElementPair,
  selector: readonly Condition[],
  classifier: Classifier,
): RankedAttribute[] {
  const all = rankedAttributes(place.element);
  const ownIds = all
    .filter(({ key, value }) => namesOwnId(key) && !isNumeral(value))
    .map(({ value }) => value);
  return all.filter(
    ({ key, value, rank }) =>
      rank !== 'nothing' &&
      (rank !== 'token' || refersToSeed(place, value)) &&
      !selector.some((condition) => condition.key === `@${key}`) &&
      !isIdentifier(key) &&
      !ownIds.includes(value) &&
      !namesStampTime(key) &&
      !refersToAutomaticStyle(key, value) &&
      !classifier.noiseOf(attributeOf(place, key)),
  );
}

function refersToSeed({ root }: ElementPair, value: string): boolean {
  return !isNumeral(value) && elementsWithId(root.seed, value).length > 0;
}

/** For records of attributes alone that it holds directly or in a list: the attributes that vary. */
export function nestedRecordChecks(place: ElementPair, classifier: Classifier): Suggestion[] {
  const outer = likeSiblings(place);
  const found: Suggestion[] = [];
  for (const record of place.children.flatMap((child) => (isLeaf(child.element) ? child : child.children))) {
    if (found.length >= MAX.nested) break;
    if (!isLeaf(record.element) || holdsText(record.element) || !record.parent!.reachable) continue;
    const tags = record.parent === place ? [record.label] : [record.parent!.label, record.label];
    const recordsIn = (holder: XmlElement): XmlElement[] =>
      tags.reduce((level, tag) => level.flatMap((it) => childElements(it, tag)), [holder]);
    const elsewhere = outer.map(recordsIn).filter((records) => records.length > 0);
    const selector = record.lone ? [] : steadyName(record, elsewhere);
    if (!selector) continue;
    const like = [...recordsIn(place.element), ...elsewhere.flat()];
    const checks = varying(statingAttributes(record, selector, classifier), like)
      .slice(0, MAX.perNestedRecord)
      .map(({ key }) => suggestReading({ place: record, attribute: key }, record.segmentsBy(selector)));
    found.push(...checks);
  }
  return found.slice(0, MAX.nested);
}

/** Not by a number that starts again in every record that holds such a list. */
function steadyName(
  record: ElementPair,
  elsewhere: readonly XmlElement[][],
): readonly Condition[] | undefined {
  const restarts = ({ key }: Condition): boolean => {
    const firstIn = (records: readonly XmlElement[]): string =>
      own(records[0]!.attributes, key.slice(1)) ?? '';
    const first = firstIn(record.siblings!.end);
    return (
      isIdentifier(key.slice(1)) &&
      /\d$/.test(first) &&
      elsewhere.every((records) => firstIn(records) === first)
    );
  };
  for (const { conditions } of record.siblings!.names(NONE, record.atEnd, STEADY_NAMES, {
    pastIdentifiers: true,
  })) {
    if (elsewhere.length === 0 || !conditions.some(restarts)) return conditions;
  }
  return undefined;
}

/** Without those that all hold alike, or that each holds equal to an earlier one. */
function varying(attributes: readonly RankedAttribute[], like: readonly XmlElement[]): RankedAttribute[] {
  const column = (key: string): string => JSON.stringify(like.map((it) => own(it.attributes, key)));
  const seen = new Set<string>();
  return attributes.filter(({ key, value }) => {
    const values = column(key);
    return like.some((it) => own(it.attributes, key) !== value) && !seen.has(values) && seen.add(values);
  });
}
