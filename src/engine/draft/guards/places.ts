import { wholeValue } from '../json/differences';
import { kindConditionOf, pathOfCondition } from '../json/naming';
import type { ValuePair } from '../json/value-pair';
import type { Classifier } from '../noise/classify';
import { nearestReachable, wayOut } from '../places/places';
import type { ElementPair } from '../xml/element-pair';
import { holdsText } from '../xml/shapes';
import { selectorTest } from '../../pointer/selector';
import { isObject, jsonEqual } from '../../base/json-value';
import { wholeText } from '../../formats/xml/tree';
import { LONGEST_TEXT, textContains } from '../suggest/readings';
import { valueEquals, type Claim, type Suggestion } from '../suggest/suggestion';
import { SIBLINGS_TRIED } from './like-members';
import { siblingGuards, type Guard } from './siblings';

const GUARDED = { items: 4, records: 2 };

/** The guards of each kept check in turn, those of coordinates last. */
export function placeGuards(kept: readonly Suggestion[], classifier: Classifier): Claim[] {
  const guards = kept.flatMap(({ claim, reading, item, value }): Guard[] => {
    if (reading) return siblingGuards(reading, classifier);
    if (item) return itemGuards(item);
    return value && claim.kind === 'value_equals' ? recordGuards(value, classifier) : [];
  });
  return guards
    .sort((a, b) => Number(a.ofCoordinate ?? false) - Number(b.ofCoordinate ?? false))
    .map(({ claim }) => claim);
}

/** The kept items nearest to one that was placed. */
function itemGuards({ siblings, parent, atEnd }: ElementPair): Guard[] {
  return siblings!.pairing
    .keptNear(atEnd, SIBLINGS_TRIED)
    .map((at) => wholeText(siblings!.end[at]!))
    .filter((text) => holdsText(text) && text.length <= LONGEST_TEXT)
    .slice(0, GUARDED.items)
    .map((text) => ({ claim: textContains(nearestReachable(parent!), text) }));
}

/** For a field of a new JSON record: the same field of the nearest records of its kind. */
function recordGuards(leaf: ValuePair, classifier: Classifier): Guard[] {
  const way = wayOut(leaf);
  const record = way.find(({ isMember }) => isMember);
  if (!record || record.seed !== undefined || !isObject(record.end) || typeof record.step === 'string')
    return [];
  const path = way
    .slice(0, way.indexOf(record))
    .map(({ label }) => label)
    .reverse();
  const list = record.parent!;
  const isOfKind = selectorTest(kindConditionOf(record.end), { xml: false });
  return list.members.pairing
    .keptNear(record.step.atEnd, SIBLINGS_TRIED)
    .map((at) => list.member(at))
    .filter(
      (it) =>
        isOfKind(it.value) &&
        it.reachable &&
        !it.name!.some((name) => jsonEqual(pathOfCondition(name), path)),
    )
    .map((sibling) => path.reduce((at, key) => at.field(key), sibling))
    .filter(
      (it) =>
        it.end !== undefined &&
        jsonEqual(it.seed, it.end) &&
        !classifier.noiseOf({ ...wholeValue(it), before: undefined }),
    )
    .slice(0, GUARDED.records)
    .map((field) => ({ claim: valueEquals(field.segments, field.end!) }));
}
