// The checks for what a text check does not state: elements that came or went, and attributes.

import type { Classifier } from '../noise/classify';
import { nearestReachable } from '../places/places';
import type { XmlDifference } from '../places/types';
import { attributeOf } from '../xml/differences';
import type { ElementPair } from '../xml/element-pair';
import { conditionOn } from '../xml/naming';
import { renamedIdentifier } from '../xml/pair-siblings';
import { holdsText, isPlaced, isRecord } from '../xml/shapes';
import { canPrint } from '../../pointer/selector';
import { wholeText } from '../../formats/xml/tree';
import { attributeChecks, nestedRecordChecks } from './added-attributes';
import { LONGEST_TEXT, suggestReading, textContains } from './readings';
import { fieldChecks, soughtFields } from './record-fields';
import { runAttributeOf } from './run-attributes';
import { valueAbsent, valueEquals, type Suggestion } from './suggestion';
import type { TextEdits } from './xml-text';

interface Context {
  classifier: Classifier;
  texts: TextEdits;
}

interface AdditionRule {
  name: string;
  reason: string;
  applies(place: ElementPair, context: Context): boolean;
  suggest(place: ElementPair, context: Context): Suggestion[];
}

/** The first rule that applies states a new element. */
const ADDITION_RULES: readonly AdditionRule[] = [
  {
    name: 'placed-item',
    reason: 'An item that its own position places is right wherever it is placed.',
    applies: (place) => isPlaced(place) && !isRecord(place) && holdsText(place.element),
    suggest(place) {
      const text = wholeText(place.element);
      return text.length > LONGEST_TEXT
        ? []
        : [{ claim: textContains(nearestReachable(place.parent!), text), item: place }];
    },
  },
  {
    name: 'unnamed',
    reason: 'No check goes through a position, so a record that nothing names is sought by its texts.',
    applies: (place) => !place.reachable,
    suggest: (place, { classifier }) => (isRecord(place) ? soughtFields(place, classifier) : []),
  },
  {
    name: 'text',
    reason: 'A text check already says that it exists.',
    applies: (place, { texts }) => holdsText(place.element) && texts.reads(place),
    suggest: (place, { classifier }) => attributeChecks(place, classifier),
  },
  {
    name: 'named',
    reason: 'Its attributes and fields state it; where none does, that it exists.',
    applies: () => true,
    suggest(place, { classifier }) {
      const textAttribute = runAttributeOf(place.element);
      const stated = [
        ...(textAttribute === undefined ? [] : [suggestReading({ place, textAttribute })]),
        ...attributeChecks(place, classifier),
        ...(isRecord(place) ? fieldChecks(place, classifier) : []),
        ...(textAttribute === undefined && !place.lone ? nestedRecordChecks(place, classifier) : []),
      ];
      return stated.length > 0 ? stated : [exists(place)];
    },
  },
];

export function wholeElementChecks({ kind, place }: XmlDifference, context: Context): Suggestion[] {
  if (kind === 'removed') return place.reachable ? [valueAbsent(place.segments)] : [];
  return ADDITION_RULES.find((rule) => rule.applies(place, context))!.suggest(place, context);
}

/** It reads back what names the element. */
function exists(place: ElementPair): Suggestion {
  const attribute = place.name!.conditions.find(({ key }) => key[0] === '@')?.key.slice(1);
  if (attribute !== undefined) return suggestReading({ place, attribute });
  return { claim: valueEquals([...place.segments, 'name'], place.label) };
}

/** A run whose text and formatting both changed reads as a new one; formatting that no run had is checked. */
export function newFormattingChecks(
  place: ElementPair,
  textAttribute: string,
  classifier: Classifier,
): Suggestion[] {
  if (!place.end || !place.reachable) return [];
  const isNew = (key: string): boolean =>
    place.siblings!.seed.every(({ attributes }) => attributes[key] !== place.end!.attributes[key]);
  return Object.keys(place.end.attributes)
    .filter((key) => key !== textAttribute && isNew(key) && !classifier.noiseOf(attributeOf(place, key)))
    .map((attribute) => ({ claim: suggestReading({ place, attribute }).claim }));
}

export function attributeChangeChecks({ kind, place, key, before, noise }: XmlDifference): Suggestion[] {
  if (!place.reachable) return [];
  if (kind === 'removed') return [valueAbsent([...place.segments, 'attributes', key])];
  const checks = [suggestReading({ place, attribute: key })];
  if (kind === 'changed' && !noise && !place.lone && renamedIdentifier(place.seed!, place.end!) === key) {
    const oldName = conditionOn({ key, value: before as string });
    if (canPrint(oldName)) checks.push(valueAbsent(place.segmentsBy([oldName])));
  }
  return checks;
}
