import { utf8 } from '../../base/bytes';
import type { Json } from '../../base/json-value';
import { flatMapped } from '../../base/lazily';
import { childElements, isElement } from '../../formats/xml/tree';
import { printPointer } from '../../pointer/pointer';
import type { PlacesChange } from '../file-change';
import type { Classifier } from '../noise/classify';
import { isInXml, isReordering } from '../places/places';
import type { DraftDifference, XmlDifference } from '../places/types';
import type { DraftFile, DraftValue } from '../types';
import { attributeOf, wholeElement } from '../xml/differences';
import { holdsText, isRecord, listsRecords } from '../xml/shapes';
import { alternativesOf } from './alternatives';
import { compactValue, compactXml } from './compact';
import { segmentsOf } from './pointer';
import { referentsOf } from './referents';

export const VALUE_LIMITS = { perFile: 20, fileBytes: 8 * 1024, draftBytes: 24 * 1024 };

/** `room` is what is left of the draft's bytes, and is drawn down. */
export function valuesOf(
  change: PlacesChange,
  room: { bytes: number },
): Pick<DraftFile, 'values' | 'values_cut'> {
  const values: DraftValue[] = [];
  let left = VALUE_LIMITS.fileBytes;
  for (const difference of inOrder(change)) {
    const value = describe(difference);
    const bytes = utf8(JSON.stringify(value)).length + 1;
    if (values.length === VALUE_LIMITS.perFile || bytes >= Math.min(left, room.bytes))
      return { values, values_cut: true };
    values.push(value);
    left -= bytes;
    room.bytes -= bytes;
  }
  return { values, values_cut: false };
}

/** Edited text, other edits that a check can name, those that only position reaches, then noise. */
function* inOrder({ differences, classifier }: PlacesChange): Generator<DraftDifference> {
  const edits = differences.filter(({ noise }) => !noise);
  const isEditedText = (it: DraftDifference): boolean => it.part === 'text' && isNameable(it);
  yield* edits.filter(isEditedText);
  const later: DraftDifference[] = [];
  for (const part of flatMapped(edits, (edit) =>
    isEditedText(edit) ? [] : fieldByField(edit, classifier),
  )) {
    if (!part.noise && isNameable(part)) yield part;
    else later.push(part);
  }
  yield* later.filter(({ noise }) => !noise);
  yield* differences.filter(({ noise }) => noise);
  yield* later.filter(({ noise }) => noise);
}

function isNameable(difference: DraftDifference): boolean {
  return difference.place.reachable && !isReordering(difference);
}

/** A new record of text fields is listed in parts, so that the cut hides none of them. */
function fieldByField(difference: DraftDifference, classifier: Classifier): DraftDifference[] {
  if (difference.part !== 'element' || difference.kind !== 'added') return [difference];
  const { place } = difference;
  if (place.lone || !isRecord(place) || !holdsText(place.element)) return [difference];
  const fields = place.children.flatMap((field) => (listsRecords(field) ? field.children : field));
  const attributes = Object.keys(place.element.attributes).map((key) => attributeOf(place, key));
  return [...fields.map(wholeElement), ...attributes].map((part) => ({
    ...part,
    noise: classifier.noiseOf(part),
  }));
}

function describe(difference: DraftDifference): DraftValue {
  const { kind, noise } = difference;
  const [before, after] = sidesOf(difference);
  const value: DraftValue = { pointer: printPointer(segmentsOf(difference)), kind, before, after };
  if (noise) Object.assign(value, { note: noise.kind, reason: noise.reason });
  else if (!isNameable(difference)) {
    const reason = isReordering(difference)
      ? 'Only the order of the members changed.'
      : 'Nothing but its position tells it from its siblings.';
    Object.assign(value, { note: 'by_position', reason });
  }
  return isInXml(difference) && !isReordering(difference) ? { ...value, ...leads(difference) } : value;
}

function leads(difference: XmlDifference): Pick<DraftValue, 'alternatives' | 'refers_to'> {
  const alternatives =
    difference.kind === 'changed' && difference.place.reachable ? alternativesOf(difference) : [];
  const referents = difference.place.parent || difference.part !== 'element' ? referentsOf(difference) : [];
  return {
    ...(alternatives.length > 0 && { alternatives }),
    ...(referents.length > 0 && { refers_to: referents }),
  };
}

function sidesOf(difference: DraftDifference): [Json, Json] {
  const { part, place, before, after } = difference;
  if (part === 'value-order') return [compactValue(place.seed), compactValue(place.end)];
  if (part === 'element-order') {
    const [seed, end] = [place.seed!, place.end!].map((it) =>
      compactXml({ ...it, attributes: {}, children: childElements(it) }),
    );
    return [seed!, end!];
  }
  const shown = (side: Json | undefined): Json =>
    part === 'element' && isElement(side) ? compactXml(side) : compactValue(side);
  return [shown(before), shown(after)];
}
