// The policy as plain data: what a verifier applies, and what an author reads.

import { changedIds } from '../diff/renumbering';
import { extensionOf, kindOfFile } from '../base/home';
import { groupBy } from '../base/tally';
import { isStatePath } from '../capture/roles/places';
import { recordedLens } from '../checks/recorded/recorded-files';
import type { FreePlace } from '../checks/recorded/schema';
import type { Reference } from '../checks/types';
import { isAmongViewState } from '../diff/hints/among-view-state';
import { hintFor } from '../diff/hints/hint';
import { stateAreaOf } from '../diff/hints/view-state';
import { Places } from '../diff/places';
import { fieldOf } from '../diff/references';
import type { Rule } from '../diff/rule';
import { demanded, type FileEdits, type Freedom } from '../edits/file-edits';
import { freePlaceFor, placeOf, placesLike } from '../edits/free-places';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { isInTextFile } from '../formats/text/parts';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { fileParts } from '../formats/tree/file-parts';
import { geometryOf, hasBoundingBox } from '../formats/tree/geometry';
import { isLine, lineage, rootOf, type Part } from '../formats/tree/part';
import { isOwnId, isRecord, likeSiblings, ownLeaves, recordOf, titleOf } from '../formats/tree/records';
import { upkeepOf, upkeepReasons } from '../formats/tree/upkeep';
import { hintedPlaces, untendedFields } from './hinted-places';
import { stampedLineRules } from './stamped-lines';

const WATCHED = 50;
const RETYPED_RECORDS = 8;
/** A few documents of one kind are each searched for hints; more are taken to be alike. */
const DOCUMENTS_OF_A_KIND = 3;
const UNTOUCHED = { files: 12, bytes: 1_000_000 };

/** The rules for the changed files and the documents beside them. */
export function rulesOf(files: readonly FileEdits[], reference: Reference, prompt: PromptEvidence): Rule[] {
  const changed = new Set(files.map((it) => it.path));
  const kinds = groupBy(reference.documents, kindOfFile);
  const patternFor = (path: string): string =>
    (kinds.get(kindOfFile(path))?.length ?? 0) > DOCUMENTS_OF_A_KIND && extensionOf(path)
      ? path.replace(/[^/]*(?=\.[^./]+$)/, '*')
      : path;
  const covered = new Set([...changed].map(patternFor));
  const untouched = reference.documents
    .filter((path) => !covered.has(patternFor(path)) && covered.add(patternFor(path)))
    .slice(0, UNTOUCHED.files);
  const searched = new Set<string>();
  return distinctRules([
    ...files.flatMap((file) => {
      if (file.freedom) return file.freedom.needsNoRule ? [] : [ruleOf({ file: file.path }, file.freedom)];
      const pattern = patternFor(file.path);
      const hinted =
        !searched.has(pattern) && searched.add(pattern) ? hintRules(reference, file.path, pattern) : [];
      const watched = watchRules(file);
      const isWatched = ({ place }: Rule): boolean =>
        watched.some((it) => it.place.pointer === place.pointer && it.place.line === place.line);
      return [
        ...watched,
        ...stampedLineRules(file, prompt),
        ...[...withoutAreasOfEdit([...editRules(file), ...hinted], file), ...retypingRules(file)].filter(
          (it) => !isWatched(it),
        ),
      ];
    }),
    ...untouched.flatMap((path) =>
      (reference.end.parsed(path)?.bytes.length ?? Infinity) < UNTOUCHED.bytes
        ? hintRules(reference, path, patternFor(path))
        : [],
    ),
  ]);
}

export function ruleOf(
  { file, pointer, line, only }: FreePlace,
  { basis, reason, kind }: Pick<Freedom, 'basis' | 'reason'> & Partial<Freedom>,
): Rule {
  const place = {
    file,
    ...(pointer !== undefined && { pointer }),
    ...(line !== undefined && { line }),
    ...(only && { only }),
  };
  const expect = only === 'order' ? 'unordered' : kind === 'timestamp' ? 'later' : 'any';
  return { place, expect, basis, reason };
}

export function distinctRules(rules: readonly Rule[]): Rule[] {
  const keyOf = ({ place: { file, pointer, line, only }, expect }: Rule): string =>
    JSON.stringify([file, pointer, line, only, expect === 'same']);
  return [...groupBy(rules, keyOf).values()].map((like) => like.find((it) => !it.loosensEdit) ?? like[0]!);
}

/** A table named `sessions` is the user's once the task edits a record of it. */
function withoutAreasOfEdit(rules: readonly Rule[], file: FileEdits): Rule[] {
  const places = new Places(
    rules.filter(({ place }) => place.pointer && place.only !== 'order' && place.only !== 'layout'),
    file.path,
  );
  const around = demanded(file)
    .slice(0, WATCHED)
    .map(subjectOf)
    .flatMap((part) => places.matches(part).filter(({ at }) => at !== part));
  const areas = new Set(around.map(({ rule }) => rule));
  return rules.filter((it) => !areas.has(it));
}

/** What the recording itself shows to be free. */
function editRules({ path, edits, editedParts }: FileEdits): Rule[] {
  const ruled = new Set<string>();
  const freed = edits.flatMap(({ difference, freedom }): Rule[] => {
    if (!freedom || freedom.needsNoRule) return [];
    const part = subjectOf(difference);
    if (freedom.reach) {
      const way = lineage(part).map((it) => (isLine(it) ? it.text : it.name + it.label));
      const kind = [difference.kind, freedom.reason, ...way].join();
      if (ruled.has(kind)) return [];
      ruled.add(kind);
    }
    // A stamp that the edit removed has no earlier time to be later than.
    const rule = ruleOf(freePlaceFor(path, difference, freedom), {
      ...freedom,
      ...(difference.kind === 'removed' && { kind: 'upkeep' }),
    });
    const copy = freedom.reach === 'copies' ? [ruleOf(placeOf(path, part), freedom)] : [];
    return [...copy, { ...rule, ...(!freedom.reach && { loosensEdit: true }) }];
  });
  const renumbered = changedIds(editedParts?.renumbered);
  const ids = [...groupBy(renumbered, ([id]) => fieldOf(id) + lineage(id).length).values()].map(([first]) =>
    ruleOf(placesLike(path, first![0]), {
      basis: 'hint',
      reason: 'the recording shows the application numbering these anew',
    }),
  );
  return [...freed, ...ids];
}

/** A record whose value was edited may as well be deleted and entered again, and its box grows with its text. */
function retypingRules(file: FileEdits): Rule[] {
  const { path, editedParts } = file;
  const edited = new Set(
    demanded(file).flatMap(
      ({ kind, end }) =>
        (kind !== 'order' && !editedParts!.isNew(recordOf(end) ?? end) && recordOf(end)) || [],
    ),
  );
  if (edited.size > RETYPED_RECORDS) return [];
  const again = { basis: 'hint', reason: 'the edited record may be deleted and entered again' } as const;
  const grows = { basis: 'hint', reason: 'a box grows with the text typed into it' } as const;
  const idRule = (id: Part): Rule => ({ place: placeOf(path, id), expect: 'later', ...again });
  // Typing over a text makes a new run for it.
  const runs = demanded(file)
    .slice(0, RETYPED_RECORDS)
    .flatMap(({ kind, end }) => (kind === 'changed' && end.isMember && end.parent) || []);
  const entered = [...edited].filter(
    (it) =>
      !it.isShown &&
      !it.form.isStacked?.(it) &&
      !it.members.some((member) => isRecord(member) && titleOf(member)),
  );
  return [
    ...entered.flatMap((record): Rule[] => [
      ...(record.ordered && likeSiblings(record) > 1
        ? [{ place: { ...placeOf(path, record), only: 'order' }, expect: 'later', ...again } as const]
        : []),
      ...ownLeaves(record).filter(isOwnId).map(idRule),
    ]),
    ...runs.flatMap((run) => run.fields.filter(isOwnId).map(idRule)),
    ...[...(editedParts?.retyped ?? [])].slice(0, RETYPED_RECORDS).flatMap((record) => {
      const height = record.isShown && record.field('height');
      if (height) return editedParts!.isEdited(height) ? [] : ruleOf(placeOf(path, height), grows);
      return hasBoundingBox(record) ? ruleOf({ ...placeOf(path, record), only: 'layout' }, grows) : [];
    }),
  ];
}

/** A comparison must forgive neither a demanded edit that looks like upkeep, nor the same field of another record. */
function watchRules(file: FileEdits): Rule[] {
  const isSettings = isStatePath(file.path);
  const looksFree = (it: Difference): boolean =>
    !!upkeepOf(it) ||
    !!hintFor(subjectOf(it), isSettings) ||
    isAmongViewState(subjectOf(it), isSettings) ||
    !!geometryOf(it.end);
  const same = (part: Part, reason: string): Rule => ({
    place: isLine(part) || geometryOf(part) ? placeOf(file.path, part) : placesLike(file.path, part),
    expect: 'same',
    basis: 'prompt',
    reason,
  });
  const asked = demanded(file)
    .slice(0, WATCHED)
    .filter((it) => looksFree(it) && !(it.end.isShown && geometryOf(it.end)))
    .map(subjectOf);
  return [
    ...asked
      .flatMap((part) => {
        const area = !part.isLeaf && stateAreaOf(part, isSettings);
        return area ? [part, area] : [part];
      })
      .map((it) => same(it, 'the task changes it')),
    ...untendedFields(file, isSettings).map((it): Rule => ({
      ...same(it, 'the application saved an edit to its record and left it alone'),
      basis: 'hint',
    })),
  ];
}

/** Where names suggest the application's own state, and what every comparison of the file forgives. */
function hintRules(reference: Reference, path: string, pattern: string): Rule[] {
  const lens = reference.end.toolkit.lenses.find(({ name }) => name === reference.end.lensFor(path));
  const root =
    lens && !lens.comparison?.isStored
      ? undefined
      : fileParts(reference.end, path, recordedLens(reference, path));
  if (!root || root.role === 'blob') return [];
  return hintedPlaces(root, isStatePath(path)).map(({ part, kind, reason, onlyAdditions }) => {
    const only = onlyAdditions ? 'additions' : part.isLeaf || kind === 'timestamp' ? undefined : 'values';
    return ruleOf({ ...placesLike(pattern, part), ...(only && { only }) }, { basis: 'hint', reason, kind });
  });
}

/** What a comparison forgives in any task. These rules only tell the author so. */
export function standingRules({ path, editedParts }: FileEdits): Rule[] {
  const root = editedParts?.differences[0] && rootOf(editedParts.differences[0].end);
  if (!root || root.role === 'blob') return [];
  const reasons = upkeepReasons(root);
  const upkeep: Rule = {
    place: { file: path, only: 'upkeep' },
    expect: 'any',
    basis: 'format',
    reason: `these change nothing: ${reasons.join('; ')}`,
  };
  const unrecorded: Rule = {
    place: { file: path, only: 'unrecorded' },
    expect: 'any',
    basis: 'hint',
    reason:
      'a field that neither recorded state has is free if it looks like a view value, a stamp or a default',
  };
  return [
    ...(reasons.length > 0 ? [upkeep] : []),
    ...(root.isShown || isInTextFile(root) ? [] : [unrecorded]),
  ];
}
