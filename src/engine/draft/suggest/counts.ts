import { kindConditionOf } from '../json/naming';
import type { ValuePair } from '../json/value-pair';
import { groupBy } from '../../base/tally';
import type { ValueDifference, XmlDifference } from '../places/types';
import { namesKind } from '../../base/names';
import type { ElementPair } from '../xml/element-pair';
import { conditionOn } from '../xml/naming';
import { isRun } from '../xml/shapes';
import { printPointer } from '../../pointer/pointer';
import { canPrint, printSelector, selectorTest, type Condition } from '../../pointer/selector';
import { own } from '../../base/json-value';
import type { Claim, Suggestion } from './suggestion';
import type { TextEdits } from './xml-text';

/** For each list whose members came or went, the shallowest first. */
export function* countChecks(
  inXml: readonly XmlDifference[],
  inValues: readonly ValueDifference[],
  texts: TextEdits,
): Generator<Suggestion> {
  const elements = inXml
    .filter((it) => it.part === 'element' && !texts.covers(it))
    .map(({ place }) => place)
    .filter((it) => !it.lone && it.parent!.reachable && !isRun(it) && !texts.reads(it.parent));
  const members = inValues
    .filter(({ kind, place }) => kind !== 'changed' && place.isMember)
    .map(({ place }) => place);
  const lists = [
    ...[...groupBy(elements, (it) => it.siblings).values()].map((moved) => ({
      depth: moved[0]!.depth,
      count: () => elementCount(moved),
    })),
    ...[...groupBy(members, (it) => it.parent).values()].map((moved) => ({
      depth: moved[0]!.depth,
      count: () => memberCount(moved),
    })),
  ];
  for (const { count } of lists.sort((a, b) => a.depth - b.depth)) yield { claim: count() };
}

/** How many the end holds of these members' tag, and of their kind where they share one. */
export function elementCount(members: readonly ElementPair[]): Claim {
  const [first] = members as [ElementPair];
  const kind = sharedKind(members);
  return {
    kind: 'member_count',
    pointer: printPointer([...first.parent!.segments, 'children']),
    matching: first.selector(kind),
    equals: first.siblings!.end.filter(selectorTest(kind)).length,
  };
}

function sharedKind(members: readonly ElementPair[]): Condition[] {
  const { element, siblings } = members[0]!;
  for (const [key, value] of Object.entries(element.attributes)) {
    if (!namesKind(key) || !members.every((it) => own(it.element.attributes, key) === value)) continue;
    // A value that no two members share labels each, rather than grouping them.
    const groups = [siblings!.seed, siblings!.end].some((all) => {
      const seen = new Set<string | undefined>();
      return all.some(({ attributes }) => {
        const kind = own(attributes, key);
        return kind !== undefined && seen.size === seen.add(kind).size;
      });
    });
    if (groups && canPrint(conditionOn({ key, value }))) return [conditionOn({ key, value })];
  }
  return [];
}

export function memberCount(members: readonly ValuePair[]): Claim {
  const list = members[0]!.parent!;
  const kind = kindConditionOf(members[0]!.value).filter(canPrint);
  const isOfKind = selectorTest(kind, { xml: false });
  const count = { kind: 'member_count', pointer: printPointer(list.segments) } as const;
  return kind.length > 0 && members.every(({ value }) => isOfKind(value))
    ? { ...count, matching: printSelector(kind), equals: list.members.end.filter(isOfKind).length }
    : { ...count, equals: list.members.end.length };
}
