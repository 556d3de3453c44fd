import type { XmlElement } from '../../formats/types';
import { isNameLike, namesPropertyList, namesViewState, wordsOf } from '../../base/names';
import { isTimestamp } from '../../base/timestamp';
import * as values from '../../base/value-shapes';

export type Rank =
  | 'identifier'
  | 'name'
  | 'word'
  | 'integer'
  | 'measure'
  | 'unsteady'
  | 'token'
  | 'generated'
  | 'time'
  | 'nothing';

export interface RankedAttribute {
  key: string;
  value: string;
  rank: Rank;
}

const BEST_FIRST: readonly Rank[] = [
  'identifier',
  'name',
  'word',
  'integer',
  'measure',
  'unsteady',
  'token',
  'generated',
  'time',
  'nothing',
];
const LONGEST_WORDS = 80;
const LONGEST_VALUE = 200;

export function isIdentifier(key: string): boolean {
  return /^(?:name|x?id|[\w-]+:id)$/i.test(key);
}

export function isNamespace(key: string): boolean {
  return key === 'xmlns' || key.startsWith('xmlns:');
}

export function isCoordinate(key: string): boolean {
  return /^(?:(?:pos|position|abs pos|rel pos) )?[cdr]?[xy](?: ?(?:pos|position|\d))?$/.test(
    wordsOf(key).join(' '),
  );
}

/** The first row that applies gives the rank. */
const RANKS: readonly [Rank, (key: string, value: string) => boolean][] = [
  [
    'nothing',
    (key, value) => value.length > LONGEST_VALUE || values.standsForNone(value) || isNamespace(key),
  ],
  ['generated', (_, value) => values.isGeneratedId(value)],
  ['time', (key, value) => isTimestamp(value) || values.isEpochTime(key, value)],
  ['token', (key, value) => values.isToken(value) && !isNameLike(key)],
  [
    'unsteady',
    (key, value) => values.isSaveNumberedId(key, value) || values.refersToAutomaticStyle(key, value),
  ],
  ['identifier', isIdentifier],
  ['unsteady', namesViewState],
  ['name', isNameLike],
  [
    'measure',
    (key, value) =>
      isCoordinate(key) || values.isLength(value) || (namesPropertyList(key) && value.includes(':')),
  ],
  ['integer', (_, value) => /^-?\d{1,5}$/.test(value)],
  ['word', (_, value) => value.length <= LONGEST_WORDS && /\p{L}/u.test(value) && !values.isNumeral(value)],
];

/** How well an attribute would name its element. */
function rankOf(key: string, value: string): Rank {
  return RANKS.find(([, applies]) => applies(key, value))?.[0] ?? 'measure';
}

/** Best first; within a rank as the document has them, except that `name` leads the identifiers. */
export function rankedAttributes({ attributes }: XmlElement): RankedAttribute[] {
  const order = ({ key, rank }: RankedAttribute): number =>
    2 * BEST_FIRST.indexOf(rank) + (key.toLowerCase() === 'name' ? 0 : 1);
  return Object.entries(attributes)
    .map(([key, value]) => ({ key, value, rank: rankOf(key, value) }))
    .sort((a, b) => order(a) - order(b));
}
