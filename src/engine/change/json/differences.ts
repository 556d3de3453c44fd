import { isObject, jsonEqual, type Json } from '../../base/json-value';
import type { KeyFileView } from '../../formats/types';
import { kindOf } from '../places';
import type { Origin, ValueDifference } from '../types';
import { ValuePair } from './value-pair';

/** A document that came or went differs by each of its members. */
export function jsonDifferences(
  seed: Json | undefined,
  end: Json | undefined,
  origin: Origin,
): ValueDifference[] {
  const found: ValueDifference[] = [];
  compare(
    new ValuePair(seed === undefined ? emptied(end) : seed, end === undefined ? emptied(seed) : end, origin),
    found,
  );
  return found;
}

/** Key by key, also in a group that came or went. */
export function keyFileDifferences(
  seed: KeyFileView | undefined,
  end: KeyFileView | undefined,
  origin: Origin,
): ValueDifference[] {
  const names = Object.keys({ ...end?.groups, ...seed?.groups });
  const noKeys = Object.fromEntries(names.map((name) => [name, {}]));
  return jsonDifferences(
    { groups: { ...noKeys, ...seed?.groups } },
    { groups: { ...noKeys, ...end?.groups } },
    origin,
  );
}

export function wholeValue(place: ValuePair): ValueDifference {
  const { seed: before, end: after } = place;
  return {
    part: 'value',
    kind: kindOf(before, after),
    place,
    key: place.label || (place.parent?.label ?? ''),
    before,
    after,
  };
}

function emptied(value: Json | undefined): Json | undefined {
  return Array.isArray(value) ? [] : isObject(value) ? {} : undefined;
}

function compare(pair: ValuePair, found: ValueDifference[]): void {
  const { seed, end } = pair;
  if (isObject(seed) && isObject(end)) {
    for (const key of Object.keys({ ...end, ...seed })) {
      const field = pair.field(key);
      if (!jsonEqual(field.seed, field.end)) compare(field, found);
    }
  } else if (Array.isArray(seed) && Array.isArray(end)) {
    if (jsonEqual(seed, end)) return;
    const { pairing } = pair.members;
    if (pairing.reordered) found.push({ part: 'value-order', kind: 'changed', place: pair, key: pair.label });
    for (const at of end.keys()) if (!pairing.equal[at]) compare(pair.member(at), found);
    for (const at of pairing.looseAtSeed()) compare(pair.removedMember(at), found);
  } else if (seed !== end) found.push(wholeValue(pair));
}
