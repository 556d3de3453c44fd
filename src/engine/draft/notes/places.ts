import { isObject, type Json } from '../../base/json-value';
import { flatMapped, take } from '../../base/lazily';
import { namesIdField } from '../../base/names';
import { isGeneratedId } from '../../base/value-shapes';
import { printPointer } from '../../pointer/pointer';
import type { ValuePair } from '../json/value-pair';
import { isInValues, isInXml, isReordering, wayOut } from '../places/places';
import type { DraftDifference } from '../places/types';
import { LONGEST_TEXT } from '../suggest/readings';
import type { FileNote, Suggestion } from '../suggest/suggestion';
import type { TextEdits } from '../suggest/xml-text';
import { isRun } from '../xml/shapes';

const MAX_REFERENCES = 5;

interface Outcome {
  all: readonly DraftDifference[];
  onlyNoise: boolean;
  texts: TextEdits;
  kept: readonly Suggestion[];
}

export function placeNotes(outcome: Outcome): FileNote[] {
  return [byPosition, viewStateOnly, longText, generatedReference].flatMap((note) => note(outcome) ?? []);
}

function pointersOf(suggestions: readonly Suggestion[]): string[] {
  return suggestions.flatMap(({ claim }) => ('pointer' in claim ? (claim.pointer ?? []) : []));
}

function byPosition({ all, texts, kept }: Outcome): FileNote | undefined {
  const edits = all.filter(({ noise }) => !noise);
  if (edits.length > 0 && edits.every(isReordering)) {
    const message = 'Only the order of members changed, which these checks do not read. An order check does.';
    const elements = edits
      .filter(isInXml)
      .flatMap(({ place }) =>
        [...place.lists.values()].filter((it) => it.pairing.reordered).map(({ tag }) => tag),
      );
    return { code: 'by_position', message, ...(elements.length > 0 && { elements: [...new Set(elements)] }) };
  }
  const unnamed = edits
    .filter(isInXml)
    .filter((it) => !it.place.reachable)
    .flatMap(({ place }) => wayOut(place).filter((it) => !it.name && !(isRun(it) && texts.reads(it))));
  const elements = [...new Set(unnamed.map(({ label }) => label))];
  const pointers = pointersOf(kept.filter(({ value }) => value && !value.reachable));
  const sentences = [
    elements.length > 0 &&
      `Only position tells one ${elements.join(' or ')} element from another, so no check names a change in one.`,
    pointers.length > 0 &&
      'Nothing names these members, so their checks go by position and fail when the members come in another order.',
  ].filter(Boolean);
  if (sentences.length === 0) return undefined;
  return {
    code: 'by_position',
    message: sentences.join(' '),
    ...(elements.length > 0 && { elements }),
    ...(pointers.length > 0 && { pointers }),
  };
}

function viewStateOnly({ onlyNoise, kept }: Outcome): FileNote | undefined {
  if (!onlyNoise) return undefined;
  const advice =
    kept.length > 0 ? 'Keep its checks only if such a setting is the task.' : 'None of it can be checked.';
  return {
    code: 'view_state_only',
    message: `Every change is one that the application makes by itself as it saves. ${advice}`,
    pointers: pointersOf(kept),
  };
}

function longText({ all, texts }: Outcome): FileNote | undefined {
  const longValues = all
    .filter(isInValues)
    .filter(({ noise, after }) => !noise && typeof after === 'string' && after.length > LONGEST_TEXT);
  const pointers = [
    ...texts.longPointers,
    ...longValues.slice(0, 20).map(({ place }) => printPointer(place.segments)),
  ];
  if (pointers.length === 0) return undefined;
  const message = `Text of more than ${LONGEST_TEXT} characters changed, which is too long to compare whole. Check the new words with text_contains.`;
  return { code: 'long_text', message, pointers };
}

function generatedReference({ all }: Outcome): FileNote | undefined {
  const arrived = all.filter(isInValues).filter(({ part, kind }) => part === 'value' && kind !== 'removed');
  const newIds = new Set(arrived.flatMap(({ kind, after }) => (kind === 'added' ? idsIn(after!) : [])));
  if (newIds.size === 0) return undefined;
  function* referringArrays(place: ValuePair): Generator<string> {
    if (place.isMember && newIds.has(place.value as string)) yield printPointer(place.parent!.segments);
    yield* flatMapped(place.children(), referringArrays);
  }
  const found = take(
    flatMapped(arrived, ({ place }) => referringArrays(place)),
    100 * MAX_REFERENCES,
  );
  if (found.length === 0) return undefined;
  return {
    code: 'generated_reference',
    message:
      "An array lists a new record's id, which the application makes up anew in every run, so no check states it. A check's value_from can read it from the graded file.",
    pointers: [...new Set(found)].slice(0, MAX_REFERENCES),
  };
}

function idsIn(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(idsIn);
  return Object.entries(isObject(value) ? value : {}).flatMap(([key, held]) =>
    typeof held === 'string' ? (namesIdField(key) && isGeneratedId(held) ? held : []) : idsIn(held),
  );
}
