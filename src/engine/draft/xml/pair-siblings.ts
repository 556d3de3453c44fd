// The steps by which the elements of one tag are paired. Each takes only what the earlier ones left.

import { jsonEqual } from '../../base/json-value';
import { namesOwnId } from '../../base/names';
import { isGeneratedId } from '../../base/value-shapes';
import type { XmlElement } from '../../formats/types';
import { childElements, wholeText } from '../../formats/xml/tree';
import type { Condition } from '../../pointer/selector';
import { NONE } from '../places/pairing';
import { isIdentifier } from './attribute-ranks';
import {
  conditionOn,
  GENERATED_ID,
  NAMING_RULES,
  TOKEN,
  withRank,
  type NamingRule,
  type Traits,
} from './naming';
import { isLeaf } from './shapes';
import type { Siblings } from './siblings';

interface PairingStep {
  name: string;
  reason: string;
  pair(list: Siblings): void;
}

export const PAIRING_STEPS: readonly PairingStep[] = [
  {
    name: 'generated-id',
    reason: 'A made-up id stays with its record, whatever else changes.',
    pair: (list) => pairBy(list, madeUpIds),
  },
  {
    name: 'id',
    reason: 'An id outlasts a name, which the user may change or swap.',
    pair: (list) =>
      pairBy(list, (member) =>
        withRank(member, 'identifier')
          .filter(({ key }) => key.toLowerCase() !== 'name')
          .map((it) => [conditionOn(it)]),
      ),
  },
  {
    name: 'selector',
    reason: 'What one selector names alone at both ends is one member.',
    pair(list) {
      for (const rule of NAMING_RULES) pairBy(list, (member) => list.candidates(rule, member));
    },
  },
  {
    name: 'renamed',
    reason: 'A member that kept its place and all but one identifier was renamed.',
    pair({ seed, end, pairing }) {
      for (const at of pairing.looseAtSeed()) {
        if (end[at] && renamedIdentifier(seed[at]!, end[at]) !== undefined) pairing.link(at, at);
      }
    },
  },
  {
    name: 'place',
    reason: 'Members that nothing tells apart are the same where they lie between the same neighbours.',
    pair(list) {
      const tellsApart = rulesTellingApart(list);
      list.pairing.pairAnonymous((atSeed, atEnd) => list.names(atSeed, atEnd, tellsApart).next().done!);
    },
  },
];

function pairBy(list: Siblings, candidates: (member: Traits) => Condition[][]): void {
  const { pairing, holders, seed } = list;
  for (const atSeed of pairing.looseAtSeed()) {
    candidates(list.traitsOf(seed[atSeed]!)).some((it) => pairing.link(atSeed, holders.follow(it, atSeed)));
  }
}

function madeUpIds(member: Traits): Condition[][] {
  const inAttributes = withRank(member, 'generated', 'token').filter(
    ({ key, rank }) => rank === 'generated' || namesOwnId(key),
  );
  const inFields = childElements(member.element)
    .filter((child) => namesOwnId(child.name) && isLeaf(child) && isGeneratedId(wholeText(child)))
    .map((child) => ({ key: `>${child.name}`, value: wholeText(child) }));
  // Its own id comes before any that it refers to.
  inAttributes.sort((a, b) => Number(namesOwnId(b.key)) - Number(namesOwnId(a.key)));
  return [...inFields, ...inAttributes.map(conditionOn)].map((condition) => [condition]);
}

function rulesTellingApart(list: Siblings): NamingRule[] {
  const atEnd = list.pairing.seedOf.findIndex((partner) => partner !== NONE);
  const holds = {
    always: true,
    'when-length-changed': list.seed.length !== list.end.length,
    'when-others-keep-theirs':
      atEnd >= 0 && !list.names(list.pairing.seedOf[atEnd]!, atEnd, [GENERATED_ID, TOKEN]).next().done,
  };
  return NAMING_RULES.filter(({ tellsApart }) => tellsApart && holds[tellsApart]);
}

/** The one identifier in which two elements differ, when all else in them is alike. */
export function renamedIdentifier(seed: XmlElement, end: XmlElement): string | undefined {
  const key = Object.keys(seed.attributes).find((it) => seed.attributes[it] !== end.attributes[it]);
  if (key === undefined || !isIdentifier(key) || end.attributes[key] === undefined) return undefined;
  const attributes = { ...seed.attributes, [key]: end.attributes[key] };
  return jsonEqual({ ...seed, attributes }, end) ? key : undefined;
}
