// The checks for JSON and key files.

import { isObject, jsonEqual, type Json } from '../../base/json-value';
import { flatMapped } from '../../base/lazily';
import { selectorTest } from '../../pointer/selector';
import { wholeValue } from '../json/differences';
import { fieldAt, kindConditionOf, pathOfCondition } from '../json/naming';
import type { ValuePair } from '../json/value-pair';
import type { Classifier } from '../noise/classify';
import type { ValueDifference } from '../places/types';
import { LONGEST_TEXT } from './readings';
import { valueAbsent, valueEquals, type Suggestion } from './suggestion';

export function* valueChecks(
  { part, kind, place, noise }: ValueDifference,
  classifier: Classifier,
): Generator<Suggestion> {
  if (part !== 'value' || place.segments.length === 0) return;
  if (kind === 'removed') {
    yield { ...valueAbsent(place.segments), value: place };
    return;
  }
  const isWorthStating = (leaf: ValuePair): boolean =>
    leaf === place ||
    (noise ? !classifier.isBarred(wholeValue(leaf)) : !classifier.noiseOf(wholeValue(leaf)));
  let stated = false;
  for (const leaf of leavesOf(place)) {
    if (!isWorthStating(leaf) || (typeof leaf.end === 'string' && leaf.end.length > LONGEST_TEXT)) continue;
    stated = true;
    yield suggestValue(leaf);
  }
  const name = place.name?.at(-1);
  if (!stated && name) yield suggestValue(pathOfCondition(name).reduce((at, key) => at.field(key), place));
}

function suggestValue(leaf: ValuePair): Suggestion {
  return { claim: valueEquals(leaf.segments, leaf.end!, leaf.seed), value: leaf };
}

/** Its scalars, and its empty arrays and objects; in a record, without what its selector or its kind says. */
function* leavesOf(
  place: ValuePair,
  isSaid?: (path: string[], value: Json) => boolean,
  path: string[] = [],
): Generator<ValuePair> {
  const { value } = place;
  if (place.isMember) [isSaid, path] = [isObject(value) ? saidAlready(place) : undefined, []];
  if (path.length > 0 && isSaid?.(path, value)) return;
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) yield place;
  else yield* flatMapped(place.children(), (child) => leavesOf(child, isSaid, [...path, child.label]));
}

function saidAlready(record: ValuePair): (path: string[], value: Json) => boolean {
  const selected = (record.name ?? []).map(pathOfCondition);
  const isOfKind = selectorTest(kindConditionOf(record.value), { xml: false });
  const like = record.parent!.members.end.filter((it) => it !== record.value && isObject(it) && isOfKind(it));
  return (path, value) =>
    selected.some((it) => jsonEqual(it, path)) ||
    (like.length > 0 && like.every((other) => jsonEqual(fieldAt(other, path), value)));
}
