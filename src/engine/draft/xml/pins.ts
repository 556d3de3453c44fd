// Conditions for an element that its tag alone names today, in case the application adds a sibling.

import { canPrint, matchesSelector, type Condition } from '../../pointer/selector';
import type { XmlElement } from '../../formats/types';
import { isNameLike, localName } from '../../base/names';
import { isIdentifier, rankedAttributes } from './attribute-ranks';
import type { ElementPair } from './element-pair';
import { childTexts, conditionOn } from './naming';
import { isLeaf } from './shapes';
import type { Name } from './siblings';

interface PinRule {
  name: string;
  reason: string;
  applies(pair: ElementPair): boolean;
  candidates(element: XmlElement): Condition[];
}

const PIN_RULES: readonly PinRule[] = [
  {
    name: 'top-level-list',
    reason: 'Applications add an empty layer or page beside the only one.',
    applies: (pair) =>
      pair.depth === 1 &&
      !pair.holdsOwnText &&
      identifiers(pair.element).length > 0 &&
      [...pair.lists.values()].some((list) => list.end.length > 1),
    candidates: (element) => [...ids(element), ...childTexts(element), ...identifiers(element)],
  },
  {
    name: 'only-member',
    reason: 'A list that is named for its members may gain a second.',
    applies: (pair) => pair.depth > 1 && !isLeaf(pair.element) && isListOf(pair.parent!.label, pair.label),
    candidates: (element) => [
      ...ids(element),
      ...childTexts(element, (child) => isNameLike(child.name)),
      ...identifiers(element),
    ],
  },
];

export function pinFor(pair: ElementPair): Condition[] {
  return heldAtBothEnds(pair, candidatesFor(pair));
}

/** The sibling that a pin provides for may be there already, under the same name. */
export function pinAmongNamesakes(pair: ElementPair): Name | undefined {
  const { depth, siblings, atSeed, atEnd } = pair;
  const pin =
    depth === 1 && candidatesFor(pair).find((it) => siblings!.holders.namesAlone([it], atSeed, atEnd));
  return pin ? { rule: 'pin', conditions: [pin] } : undefined;
}

function candidatesFor(pair: ElementPair): Condition[] {
  const rule = pair.seed && pair.end && PIN_RULES.find(({ applies }) => applies(pair));
  return rule?.candidates(pair.element) ?? [];
}

/** The first candidate that both ends hold, as a selector of no or one condition. */

export function heldAtBothEnds({ seed, end }: ElementPair, candidates: readonly Condition[]): Condition[] {
  const holds = (condition: Condition): boolean =>
    canPrint(condition) && [seed, end].every((version) => !version || matchesSelector(version, [condition]));
  const found = candidates.find(holds);
  return found ? [found] : [];
}

function identifiers(element: XmlElement): Condition[] {
  return rankedAttributes(element)
    .filter(({ key, rank }) => isIdentifier(key) && rank !== 'nothing' && rank !== 'unsteady')
    .map(conditionOn);
}

function ids(element: XmlElement): Condition[] {
  return identifiers(element).filter(({ key }) => key.toLowerCase() !== '@name');
}

function isListOf(listTag: string, memberTag: string): boolean {
  const [list, member] = [listTag, memberTag].map((tag) => localName(tag).toLowerCase().replace(/[-_]/g, ''));
  return (
    [`${member}s`, `${member}es`, `${member}list`, member!.replace(/y$/, 'ies')].includes(list!) &&
    list !== member
  );
}
