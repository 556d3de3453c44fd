import { isObject, type Json } from '../../base/json-value';
import { subjectOf } from '../../formats/tree/difference';
import type { Part } from '../../formats/tree/part';
import type { KeyFileView } from '../../formats/types';
import { comparePlaces } from '../places/compare';
import { kindOf } from '../places/places';
import type { Origin, ValueDifference } from '../places/types';
import { ValuePair } from './value-pair';

/** A document that came or went differs by each of its members. */
export function jsonDifferences(
  seed: Json | undefined,
  end: Json | undefined,
  origin: Origin,
): ValueDifference[] {
  const root = new ValuePair(
    seed === undefined ? emptied(end) : seed,
    end === undefined ? emptied(seed) : end,
    origin,
  );
  if (!isOneShape(root)) return root.seed === root.end ? [] : [wholeValue(root)];
  const childOf = (pair: ValuePair, { steps: [step] }: Part, isAtEnd: boolean): ValuePair =>
    typeof step === 'string' ? pair.field(step) : isAtEnd ? pair.member(step!) : pair.removedMember(step!);
  const { differences, placeOf } = comparePlaces(root, false, childOf, (pair) => pair.members.pairing);
  return differences.map((difference) => {
    const place = placeOf(subjectOf(difference));
    return difference.kind === 'order'
      ? { part: 'value-order', kind: 'changed', place, key: place.label }
      : wholeValue(place);
  });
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

function isOneShape({ seed, end }: ValuePair): boolean {
  return (isObject(seed) && isObject(end)) || (Array.isArray(seed) && Array.isArray(end));
}
