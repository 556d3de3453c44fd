// The fields that state a new record.

import { flatMapped, take } from '../../base/lazily';
import { namesOwnId } from '../../base/names';
import { holdsTimestamp } from '../../base/timestamp';
import { isGeneratedId, isNumeral, standsForNone } from '../../base/value-shapes';
import type { XmlElement } from '../../formats/types';
import { childElements, collapseWhitespace, wholeText } from '../../formats/xml/tree';
import type { Classifier } from '../noise/classify';
import { nearestReachable } from '../places/places';
import { wholeElement } from '../xml/differences';
import type { ElementPair } from '../xml/element-pair';
import { elementsWithId } from '../xml/ids';
import { holdsStampedDate, isLeaf, isRecord, listsRecords, someElement } from '../xml/shapes';
import { likeSiblings } from './added-attributes';
import { LONGEST_TEXT, suggestReading, textContains } from './readings';
import type { Suggestion } from './suggestion';

const MAX_FIELDS = 5;
const SHORTEST_SOUGHT = 3;

interface Field {
  place: ElementPair;
  text: string;
  record: ElementPair;
  /** The record's selector already says it. */
  names: boolean;
}

/** For a record that a selector names. A field that none names is looked for in the record's text. */
export function fieldChecks(record: ElementPair, classifier: Classifier): Suggestion[] {
  const fields = take(statingFields(record, likeSiblings(record), classifier), 4 * MAX_FIELDS);
  const others = fields.filter(({ names }) => !names);
  return (others.length > 0 ? others : fields.slice(0, 1))
    .flatMap(({ place, text, record: holder }) => {
      if (place.reachable) return suggestReading({ place });
      return text.length < SHORTEST_SOUGHT
        ? []
        : { claim: textContains(holder.reachable ? holder : record, wholeText(place.element)) };
    })
    .slice(0, MAX_FIELDS);
}

/** For a record that only position names: its new texts, sought in the nearest element that a check can name. */
export function soughtFields(record: ElementPair, classifier: Classifier): Suggestion[] {
  const within = nearestReachable(record);
  const atSeed = within.seed ? wholeText(within.seed) : '';
  const texts = take(statingFields(record, [], classifier), 8 * MAX_FIELDS).map(({ place }) =>
    wholeText(place.element).trim(),
  );
  return [...new Set(texts)]
    .filter((text) => text.length >= SHORTEST_SOUGHT && !atSeed.includes(text))
    .slice(0, MAX_FIELDS)
    .map((text) => ({ claim: textContains(within, text) }));
}

function* statingFields(
  record: ElementPair,
  like: readonly XmlElement[],
  classifier: Classifier,
): Generator<Field> {
  for (const place of record.children) {
    if (classifier.noiseOf(wholeElement(place))) continue;
    const counterparts = (holder: XmlElement): XmlElement[] => childElements(holder, place.label);
    if (listsRecords(place)) {
      const inner = like.flatMap(counterparts).flatMap((list) => childElements(list));
      const own = childElements(place.element);
      yield* flatMapped(place.children, (it) =>
        statingFields(it, [...own.filter((other) => other !== it.element), ...inner], classifier),
      );
      continue;
    }
    const text = textOf(place.element);
    const isCommon =
      like.length > 0 && like.every((other) => counterparts(other).some((it) => textOf(it) === text));
    if (isCommon || !isWorthStating(place, text)) continue;
    const names = !!record.name?.conditions.some(
      ({ key, value }) => key === `>${place.label}` && value === text,
    );
    yield { place, text, record, names };
  }
}

function isWorthStating(field: ElementPair, text: string): boolean {
  const { element, label, parent, root } = field;
  const repeatsId = Object.entries(parent!.element.attributes).some(
    ([key, id]) => namesOwnId(key) && id === text && (namesOwnId(label) || !isNumeral(id)),
  );
  const isNewId = (value: string): boolean =>
    isGeneratedId(value) && elementsWithId(root.seed, value).length === 0;
  const holdsIds =
    isRecord(field) &&
    someElement(
      element,
      (it) => Object.values(it.attributes).some(isNewId) || (isLeaf(it) && isNewId(wholeText(it))),
    );
  return (
    !standsForNone(text) &&
    text.length <= LONGEST_TEXT &&
    !repeatsId &&
    !holdsIds &&
    !holdsStampedDate(element) &&
    !(isRecord(field) && holdsTimestamp(text))
  );
}

function textOf(element: XmlElement): string {
  return collapseWhitespace(wholeText(element));
}
