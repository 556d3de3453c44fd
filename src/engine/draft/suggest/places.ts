// The plan for a file that is compared place by place: XML, JSON, a key file or an archive.

import { flatMapped } from '../../base/lazily';
import type { PlacesChange } from '../file-change';
import { countGuards } from '../guards/count';
import { placeGuards } from '../guards/places';
import { placeNotes } from '../notes/places';
import { isInValues, isInXml, partsOf } from '../places/places';
import type { DraftDifference, XmlDifference } from '../places/types';
import { countChecks } from './counts';
import { valueChecks } from './json';
import { valueAbsent, valueEquals, type Plan, type Suggestion } from './suggestion';
import { attributeChangeChecks, newFormattingChecks, wholeElementChecks } from './xml-changes';
import { TextEdits } from './xml-text';

const MAX_COUNTS = 2;

export function planForPlaces({ differences, classifier }: PlacesChange): Plan {
  const all = partsOf(differences);
  const onlyNoise = all.length > 0 && all.every(({ noise }) => noise);
  const edits = all.filter((it) => (onlyNoise ? !classifier.isBarred(it) : !it.noise));
  const chosen = new Set(edits);
  const inXml = edits.filter(isInXml);
  const texts = new TextEdits(
    inXml,
    all.filter(isInXml).filter((it) => !chosen.has(it)),
  );
  const uncovered = inXml.filter((it) => !texts.covers(it));
  const attributes = (kind: DraftDifference['kind']): XmlDifference[] =>
    uncovered.filter((it) => it.part === 'attribute' && it.kind === kind);

  function* checks(): Generator<Suggestion> {
    yield* texts.suggestions();
    const elements = uncovered.filter(({ part }) => part === 'element');
    yield* flatMapped(elements, (it) => wholeElementChecks(it, { classifier, texts }));
    yield* flatMapped(
      [...attributes('changed'), ...attributes('added'), ...attributes('removed')],
      attributeChangeChecks,
    );
    yield* flatMapped(texts.runs, ([{ part, place }, textAttribute]) =>
      part === 'element' ? newFormattingChecks(place, textAttribute, classifier) : [],
    );
    yield* flatMapped(edits.filter(isInValues), (it) => valueChecks(it, classifier));
    yield* flatMapped(edits, entryChecks);
  }

  // A made-up id is not checked, yet the list that gains or loses one has still changed its length.
  const counted = all.filter(isInValues).filter(({ noise }) => !noise || noise.name === 'generated-uid');
  return {
    checks: checks(),
    counts: countChecks(
      inXml.filter(({ noise }) => !noise),
      counted,
      texts,
    ),
    maxCounts: MAX_COUNTS,
    onlyNoise,
    guards: onlyNoise ? undefined : (kept) => placeGuards(kept, classifier),
    countGuards: onlyNoise ? undefined : countGuards(edits, texts),
    notes: (kept) => placeNotes({ all, onlyNoise, texts, kept }),
  };
}

/** An entry that has no parts to check is there, or is gone. */
function entryChecks({ part, kind, key, place }: DraftDifference): Suggestion[] {
  if (part !== 'entry' || kind === 'changed') return [];
  return [
    kind === 'removed'
      ? valueAbsent(place.segments)
      : { claim: valueEquals([...place.segments, 'name'], key, key) },
  ];
}
