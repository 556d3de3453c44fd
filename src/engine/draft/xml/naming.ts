// The selectors that could name an element among the siblings of its tag, best first.

import { selectorText, type Condition } from '../../pointer/selector';
import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { childElements, collapseWhitespace, wholeText } from '../../formats/xml/tree';
import { isNameLike, namesStampTime, namesViewState } from '../../base/names';
import { holdsTimestamp, isTimestamp } from '../../base/timestamp';
import { isEpochTime, isToken, standsForNone } from '../../base/value-shapes';
import { isCoordinate, rankedAttributes, type Rank, type RankedAttribute } from './attribute-ranks';
import { isLeaf } from './shapes';

/** What the rules know of one member. */
export interface Traits {
  element: XmlElement;
  /** Without an identifier that only numbers the members. */
  attributes: readonly RankedAttribute[];
  /** Identifiers that follow the order of saving. */
  ordinals: readonly RankedAttribute[];
}

export interface NamingRule {
  name: string;
  reason: string;
  candidates(member: Traits): Condition[][];
  /** An element that has an identifier is named by no other rule than these. */
  withIdentifier?: true;
  /** When such a name at one end only shows that the member came or went, rather than changed. */
  tellsApart?: 'always' | 'when-length-changed' | 'when-others-keep-theirs';
  /** Another run would give a new member another value. */
  notForNew?: true;
}

const LONGEST_CHILD_TEXT = 64;
const CHILDREN_TRIED = 40;
const ATTRIBUTES_PAIRED = 8;

const IDENTIFIER: NamingRule = {
  name: 'identifier',
  reason: 'Its name or id is what the application itself knows it by.',
  candidates: (member) => [...singly(member, 'identifier'), ...inPairs(withRank(member, 'identifier'))],
  withIdentifier: true,
  tellsApart: 'always',
};

export const GENERATED_ID: NamingRule = {
  name: 'generated-id',
  reason: 'The application made this id up, so it holds only for a member that the seed has.',
  candidates: (member) => singly(member, 'generated'),
  withIdentifier: true,
  tellsApart: 'when-others-keep-theirs',
  notForNew: true,
};

export const TOKEN: NamingRule = {
  name: 'token',
  reason: 'A random token means nothing to a reader, and differs for a new member.',
  candidates: (member) => singly(member, 'token'),
  withIdentifier: true,
  tellsApart: 'when-others-keep-theirs',
  notForNew: true,
};

export const NAMING_RULES: readonly NamingRule[] = [
  IDENTIFIER,
  {
    name: 'attribute',
    reason: 'A label, a word or a short number is chosen once and stays.',
    candidates: (member) => singly(member, 'name', 'word', 'integer'),
    tellsApart: 'always',
  },
  {
    name: 'attribute-pair',
    reason: 'Two such attributes name it together, as a row and a column do.',
    candidates: (member) => inPairs(withRank(member, 'name', 'word', 'integer')),
    tellsApart: 'always',
  },
  {
    name: 'measure',
    reason: 'A coordinate, a length or a long number holds until the member is moved or resized.',
    candidates: (member) => [
      ...singly(member, 'measure'),
      ...inPairs(member.attributes.filter(({ key, rank }) => rank === 'measure' && isCoordinate(key))),
    ],
    tellsApart: 'always',
  },
  {
    name: 'unsteady',
    reason: 'An automatic style, an id numbered on saving or view state may change with the next save.',
    candidates: (member) => singly(member, 'unsteady'),
  },
  TOKEN,
  {
    name: 'child-text',
    reason: 'A record that keeps its fields as elements goes by one of them.',
    candidates: ({ element }) => childTexts(element, isLeaf).map((condition) => [condition]),
    tellsApart: 'when-length-changed',
  },
  {
    name: 'child-identifier',
    reason: 'A wrapper goes by the identifier of what it wraps.',
    candidates: ({ element }) =>
      firstChildren(element).flatMap((child) =>
        rankedAttributes(child)
          .filter(({ rank }) => rank === 'identifier')
          .map(({ key, value }) => [{ key: `>${child.name}@${key}`, value }]),
      ),
    tellsApart: 'when-length-changed',
  },
  {
    name: 'joined-child-text',
    reason: "Text joined from a child's own elements changes when any of them does.",
    candidates: ({ element }) =>
      childTexts(element, (child) => !isLeaf(child)).map((condition) => [condition]),
    tellsApart: 'when-length-changed',
  },
  {
    name: 'ordinal',
    reason: 'An id that counts from zero may only say where the member was saved.',
    candidates: ({ ordinals }) => ordinals.map((it) => [conditionOn(it)]),
    withIdentifier: true,
  },
  GENERATED_ID,
  {
    name: 'time',
    reason: 'A stamped time holds only while the member is left alone.',
    candidates: (member) => singly(member, 'time'),
    notForNew: true,
  },
];

export function conditionOn({ key, value }: { key: string; value: string }): Condition {
  return { key: `@${key}`, value };
}

export function withRank({ attributes }: Traits, ...ranks: Rank[]): RankedAttribute[] {
  return attributes.filter(({ rank }) => ranks.includes(rank));
}

function singly(member: Traits, ...ranks: Rank[]): Condition[][] {
  return withRank(member, ...ranks).map((it) => [conditionOn(it)]);
}

function inPairs(attributes: readonly RankedAttribute[]): Condition[][] {
  const conditions = attributes.slice(0, ATTRIBUTES_PAIRED).map(conditionOn);
  return conditions.flatMap((a, i) => conditions.slice(i + 1).map((b) => (a.key < b.key ? [a, b] : [b, a])));
}

function firstChildren(element: XmlElement): XmlElement[] {
  return childElements({ ...element, children: element.children.slice(0, CHILDREN_TRIED) });
}

/** The children's texts that may name an element: under a name-like tag first, then words before numbers. */
export function childTexts(
  element: XmlElement,
  among: (child: XmlElement) => boolean = () => true,
): Condition[] {
  const order = ({ key, value }: Condition): number => (isNameLike(key) ? 0 : /\p{L}/u.test(value) ? 1 : 2);
  return firstChildren(element)
    .filter((child) => among(child) && !namesViewState(child.name) && !namesStampTime(child.name))
    .map((child) => ({ key: `>${child.name}`, value: textOf(child) }))
    .filter(
      ({ key, value }) =>
        value.length <= LONGEST_CHILD_TEXT && !standsForNone(value) && !isMadeUp(key, value),
    )
    .sort((a, b) => order(a) - order(b));
}

function isMadeUp(key: string, text: string): boolean {
  return (
    isTimestamp(text) ||
    holdsTimestamp(text) ||
    isEpochTime(key.slice(1), text) ||
    isToken(text) ||
    /[\da-f]{32}|[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-/i.test(text)
  );
}

function textOf(element: XmlElement): string {
  return collapseWhitespace(wholeText(element));
}

/** Everything that a condition with this key would match in the element, as the evaluator reads it. */
export function valuesUnder(element: XmlElement, key: string): string | string[] | undefined {
  if (key[0] === '@') return own(element.attributes, key.slice(1));
  if (key === '>text()') return textOf(element);
  const at = key.indexOf('@');
  const children = childElements(element, key.slice(1, at < 0 ? undefined : at));
  if (at >= 0) return children.flatMap((child) => own(child.attributes, key.slice(at + 1)) ?? []);
  return children.flatMap((child) =>
    child.children.length > 1 ? [textOf(child), selectorText(child)] : textOf(child),
  );
}
