// What the application makes up as it saves: numbers, times, ids.

import { own } from '../../base/json-value';
import { wholeText } from '../../formats/xml/tree';
import { isInXml, onTheWay } from '../places/places';
import type { DraftDifference } from '../places/types';
import * as names from '../../base/names';
import { isTimestamp } from '../../base/timestamp';
import * as values from '../../base/value-shapes';
import { elementsWithId } from '../xml/ids';
import { holdsStampedDate, isDatePart } from '../xml/shapes';
import { scalarOf, scalarText, valueIs, type NoiseRule } from './rule';

export const RENUMBERED_RULES: readonly NoiseRule[] = [
  {
    name: 'numbered-by-position',
    kind: 'renumbered',
    reason: 'The application numbers these by their position, so one insertion shifts the rest.',
    applies: (it) => it.part === 'attribute' && !!it.place.siblings?.numberings.has(it.key),
  },
  {
    name: 'numbered-on-saving',
    kind: 'renumbered',
    reason: 'The application numbers these ids anew each time it saves.',
    applies: valueIs((value, key) => values.isSaveNumberedId(key, value)),
  },
];

export const TIMESTAMP_RULES: readonly NoiseRule[] = [
  {
    name: 'time',
    kind: 'timestamp',
    reason: 'It is a time to the minute or second, which another run would not repeat.',
    neverChecked: true,
    applies: valueIs(isTimestamp),
  },
  {
    name: 'stamped-date',
    kind: 'timestamp',
    reason: 'It says when the application made, changed or saved something.',
    neverChecked: true,
    applies(difference) {
      const { key, place } = difference;
      if (!names.namesStampTime(key) && !onTheWay(place, ({ label }) => names.namesStampTime(label)))
        return false;
      if (difference.part !== 'element')
        return isDatePart(key) || values.isIsoDate(scalarOf(difference) ?? '');
      const { element } = difference.place;
      return holdsStampedDate(element, true) || values.isIsoDate(wholeText(element));
    },
  },
];

export const VOLATILE_RULES: readonly NoiseRule[] = [
  {
    name: 'generated-uid',
    kind: 'volatile',
    reason: 'It is an id that the application made up.',
    neverChecked: true,
    applies: (it) => it.part === 'value' && values.isGeneratedId(scalarOf(it) ?? ''),
  },
  {
    name: 'generated-id',
    kind: 'volatile',
    reason: 'It is an id that the application made up.',
    applies(difference) {
      const value = scalarOf(difference) ?? '';
      const madeUp =
        values.isGeneratedId(value) || (names.namesOwnId(difference.key) && values.isRandomId(value));
      return madeUp && !refersToKeptElement(difference, value);
    },
  },
  {
    name: 'assigned-id',
    kind: 'volatile',
    reason: 'It is the id that the application gave the record.',
    applies: (it) =>
      isInXml(it) && names.namesOwnId(it.place.label) && own(it.place.element.attributes, 'type') === 'guid',
  },
  {
    name: 'epoch-time',
    kind: 'volatile',
    reason: 'It is a time, counted from 1970.',
    applies: (it) => valueIs((value, key) => values.isEpochTime(key, value))(it) || isClockMovingOn(it),
  },
  {
    name: 'encoded-data',
    kind: 'volatile',
    reason: 'It is binary data in base64, which differs from save to save.',
    applies: (it) => it.part !== 'entry' && valueIs(values.isBase64Blob)(it),
  },
  {
    name: 'id-counter',
    kind: 'volatile',
    reason: 'It is the counter from which the application hands out ids.',
    applies: valueIs((_, key) => names.namesIdCounter(key)),
  },
  {
    name: 'latest-id',
    kind: 'volatile',
    reason: 'It remembers the id of the element that was made last.',
    applies: (it, { newElements }) =>
      /^(?:last|latest|next|newest|max|top)/i.test(names.localName(it.key)) &&
      newElements.has(scalarOf(it) ?? ''),
  },
  {
    name: 'document-statistic',
    kind: 'volatile',
    reason: 'It is a count or a duration that the application keeps about the document.',
    applies: (it) =>
      valueIs(
        (value, key) =>
          (names.namesStatistic(key) && values.isNumeral(value)) || /^P[\dT][\d.YMDTHS]+$/.test(value),
      )(it) &&
      (!!it.place.origin.entry?.startsWith('docProps/') ||
        onTheWay(it.place, ({ label }) => names.namesMetadata(label))),
  },
  {
    name: 'control-characters',
    kind: 'volatile',
    reason: 'It is control characters, as an option holds that was never set.',
    applies: valueIs(values.isControlText),
  },
];

/** A reference to something that the seed holds is the user's choice, however its id looks. */
function refersToKeptElement(difference: DraftDifference, id: string): boolean {
  return (
    isInXml(difference) &&
    !names.namesOwnId(difference.key) &&
    elementsWithId(difference.place.root.seed, id).length > 0
  );
}

const SECONDS_IN_A_YEAR = 366 * 24 * 3600;

/** Under a name that says nothing, a long number is a time when it moved on as a clock does. */
function isClockMovingOn({ before, after }: DraftDifference): boolean {
  const [was = '', is = ''] = [scalarText(before), scalarText(after)];
  const elapsed = Number(is.slice(0, 10)) - Number(was.slice(0, 10));
  return (
    values.looksLikeEpoch(was) && values.looksLikeEpoch(is) && elapsed >= 0 && elapsed < SECONDS_IN_A_YEAR
  );
}
