import { baseName } from '../../base/home';
import { tally } from '../../base/tally';
import { isSwitch, isToken } from '../../base/value-shapes';
import { isStatePath } from '../../capture/roles/places';
import type { Attempt } from '../../capture/types';
import { sameFile } from '../../checks/covered-files';
import { counterpartsOf, recordedChange, recordedLens } from '../../checks/recorded/recorded-files';
import { strayFiles } from '../../checks/recorded/rest-unchanged';
import type { FreePlace } from '../../checks/recorded/schema';
import { FreePlaces } from '../../diff/free-places';
import { hintFor, namesItsWrapper } from '../../diff/hints/hint';
import { Places } from '../../diff/places';
import { outOfOrder, RecordedChange } from '../../diff/recorded-change';
import { describeDifference, labelWords, thingWords, whereWords } from '../../diff/words';
import type { EditedParts } from '../../diff/edited-parts';
import { demanded } from '../../edits/file-edits';
import { copiesOf, distinctPlaces, freePlaceFor, placeOf, placesLike } from '../../edits/free-places';
import { subjectOf, type Difference } from '../../formats/tree/difference';
import { fileParts } from '../../formats/tree/file-parts';
import { isLine, leavesOf, type Part } from '../../formats/tree/part';
import { isRecord, recordOf } from '../../formats/tree/records';
import { holdsRecords } from '../../policy/hinted-places';
import { isDemanded } from '../../policy/policy';
import type { Planner } from '../planner';
import { stateInput } from '../state-input';
import type { Draft } from './proof';

// What one attempt shows. A lesson is as narrow as its evidence: one place, or one field of every record when the
// attempt differs in it more than once or its name hints at the application's own state.

const MOST_PLACES = 200;
const LEAVES_READ = 50;

export interface Lesson {
  free: FreePlace[];
  /** The places in words. */
  names: string[];
}

type Found = { path: string; difference: Difference };
type LessonFrom = (planner: Planner, draft: Draft, attempt: Attempt) => Lesson;

/** Tried in turn until a right attempt passes. */
export const RIGHT_LESSONS: readonly LessonFrom[] = [besideTheEdit, withinTheEdit, sideFiles, ownFiles];

/** The documents that the attempt holds readably, and not byte for byte as the given state does. */
function comparable(
  { recording, reference }: Planner,
  attempt: Attempt,
  state: 'seed' | 'end',
): { path: string; parts: Part }[] {
  const { views } = stateInput(recording, attempt);
  return reference.documents.flatMap((path) => {
    const [found] = counterpartsOf(path, views, reference) as [string];
    const lens = recordedLens(reference, path);
    const isThere = [
      views.home.file(found),
      reference[state].home.file(path),
      reference.end.home.file(path),
    ].every((it) => it.kind === 'file');
    if (!isThere || (found === path && sameFile(views, reference[state], path))) return [];
    const parts = fileParts(views, found, lens)!;
    return parts.name === fileParts(reference[state], path, lens)!.name ? [{ path, parts }] : [];
  });
}

function freePlacesOf(planner: Planner, { taught }: Draft, path: string): FreePlaces {
  return new FreePlaces(
    path,
    { except: taught.free, watch: taught.fixed },
    planner.planFor(taught.choices).rules,
  );
}

function findings(planner: Planner, draft: Draft, attempt: Attempt, side: 'damage' | 'undone'): Found[] {
  return comparable(planner, attempt, 'end').flatMap(({ path, parts }) => {
    const change = recordedChange(planner.reference, path, planner.homes);
    const found = change.judge(parts, freePlacesOf(planner, draft, path), isStatePath(path));
    return found[side].map((difference) => ({ path, difference }));
  });
}

/** What a person wrote, as against a number or a switch that belongs to no record. */
function isContent({ path, difference }: Found): boolean {
  const part = subjectOf(difference);
  if (hintFor(part, isStatePath(path)) && !holdsRecords(part)) return false;
  const isWorded = leavesOf(part, LEAVES_READ).some(
    (it) => /\p{L}{3}/u.test(it.text) && !isSwitch(it.text) && !isToken(it.text) && !namesItsWrapper(it),
  );
  return part.isShown || isLine(part) || part.role === 'blob' || recordOf(part) !== undefined || isWorded;
}

function lessonOf(planner: Planner, all: readonly Found[], reason: string, mayWiden: boolean): Lesson {
  const found = all
    .filter((it) => planner.recording.changed.includes(it.path) || !isContent(it))
    .slice(0, MOST_PLACES);
  const keyOf = ({ path, difference }: Found): string =>
    JSON.stringify(placesLike(path, subjectOf(difference)));
  const times = tally(found.map(keyOf));
  const places = found.flatMap((it): [FreePlace, string][] => {
    const { path, difference } = it;
    const part = subjectOf(difference);
    const where = ` in ${baseName(path)}`;
    if (difference.kind === 'order')
      return outOfOrder(difference.pairs).map((member) => [
        { ...placeOf(path, member), only: 'order' },
        `the place of ${thingWords(member)}${where}`,
      ]);
    if (!part.parent) return [];
    if (difference.kind === 'removed' && isRecord(part))
      return [[{ ...copiesOf(path, part), only: 'additions' }, `a further ${thingWords(part)}${where}`]];
    const isMachineValue =
      part.isLeaf && !part.isShown && !isLine(part) && !/\p{L}{2} \p{L}/u.test(part.text);
    const isWide =
      mayWiden && isMachineValue && (times.get(keyOf(it))! > 1 || !!hintFor(part, isStatePath(path)));
    const name = isWide
      ? `every ${labelWords(part)}`
      : `${part.isMember ? thingWords(part) : `the ${labelWords(part)}`}${whereWords(part)}`;
    return [[(isWide ? placesLike : placeOf)(path, part), name + where]];
  });
  return {
    free: distinctPlaces(places.map(([place]) => ({ ...place, basis: 'attempt', reason }))),
    names: [...new Set(places.map(([, name]) => name))],
  };
}

/** What a save with no edit changes is no edit. It may also have undone a slip, so content counts only where the recording changed it too. */
export function idleSaveLesson(planner: Planner, draft: Draft, attempt: Attempt): Lesson {
  const { reference, homes } = planner;
  const found = comparable(planner, attempt, 'seed').flatMap(({ path, parts }) => {
    const seed = (): Part => fileParts(reference.seed, path, recordedLens(reference, path))!;
    const recorded = recordedChange(reference, path, homes);
    const { editedParts } = new RecordedChange(parts, seed, recorded.canonical);
    const keyOf = (it: Difference): string =>
      JSON.stringify([placeOf(path, subjectOf(it)), subjectOf(it).text]);
    const alsoRecorded = new Set(recorded.editedParts.differences.slice(0, MOST_PLACES).map(keyOf));
    const free = freePlacesOf(planner, draft, path);
    return editedParts.differences
      .filter((it) => !free.ruleFor(it, () => editedParts) && it.kind !== 'order')
      .slice(0, MOST_PLACES)
      .map((difference) => ({ path, difference }))
      .filter(
        (it) =>
          !isContent(it) ||
          alsoRecorded.has(keyOf(it.difference)) ||
          variesWithSaving(it, recorded.editedParts),
      );
  });
  const lesson = lessonOf(planner, found, `a save with no edit changes it (${attempt.name})`, true);
  return lesson.free.some((place) => freesAskedEdit(place, draft)) ? { free: [], names: [] } : lesson;
}

/** A number or a token of a record, which the recording changed in the same record: a count of saves, say. */
function variesWithSaving({ path, difference: { kind, end } }: Found, recorded: EditedParts): boolean {
  const { pointer } = placeOf(path, end);
  const isThere = (it: Difference): boolean =>
    it.kind === 'changed' && it.end.label === end.label && placeOf(path, it.end).pointer === pointer;
  return (
    kind === 'changed' &&
    !end.isShown &&
    !isLine(end) &&
    !/\p{L}{2} \p{L}/u.test(end.text) &&
    recorded.differences.slice(0, MOST_PLACES).some(isThere)
  );
}

function freesAskedEdit(place: FreePlace, { plan }: Draft): boolean {
  return plan.files.some(({ file }) => {
    const places = Places.of([place], file.path);
    return demanded(file)
      .slice(0, MOST_PLACES)
      .some((it) => places.around(subjectOf(it)) && plan.policy.requests.giving(it).length > 0);
  });
}

function besideTheEdit(planner: Planner, draft: Draft, attempt: Attempt): Lesson {
  return lessonOf(
    planner,
    findings(planner, draft, attempt, 'damage'),
    `right solutions differ in it (${attempt.name})`,
    true,
  );
}

/** A detail of something new that the prompt does not give, or a recorded change that no request is waiting for. */
function withinTheEdit(planner: Planner, draft: Draft, attempt: Attempt): Lesson {
  const { requests } = draft.plan.policy;
  const isDetail = ({ path, difference }: Found): boolean => {
    const { editedParts } = recordedChange(planner.reference, path, planner.homes);
    const { kind, end, other } = difference;
    if (kind === 'order') return !planner.prompt.intent.order;
    const isInsideNew =
      kind === 'removed'
        ? editedParts.isNew(end)
        : !!end.parent && editedParts.isNew(end.parent) && !(kind === 'added' && isRecord(end));
    const asRecorded: Difference = kind === 'removed' ? difference : { kind: 'added', end, other };
    return (
      requests.giving(asRecorded).length === 0 &&
      (isInsideNew || requests.open.length === 0) &&
      (isInsideNew || !requests.isTied({ difference: asRecorded, editedParts }))
    );
  };
  return lessonOf(
    planner,
    findings(planner, draft, attempt, 'undone').filter(isDetail),
    `right solutions differ in it (${attempt.name})`,
    false,
  );
}

/** Files that the recording made or rewrote, and that nothing in the prompt points at. */
function sideFiles({ recording, reference, prompt }: Planner, { plan }: Draft, attempt: Attempt): Lesson {
  const { views } = stateInput(recording, attempt);
  const files = plan.files
    .map((it) => it.file)
    .filter(
      (file) =>
        isDemanded(file) && !sameFile(views, reference.end, file.path) && !prompt.namesFile(file.path),
    )
    .filter(
      (file) =>
        (file.kind === 'created' || isStatePath(file.path)) &&
        !demanded(file)
          .slice(0, MOST_PLACES)
          .some((it) => plan.policy.requests.giving(it).length > 0),
    );
  const reason = `right solutions differ in it (${attempt.name})`;
  return {
    free: files.map(({ path }) => ({ file: path, basis: 'attempt', reason })),
    names: files.map(({ path }) => `all of ${baseName(path)}`),
  };
}

function ownFiles({ recording, reference }: Planner, _: Draft, attempt: Attempt): Lesson {
  const files = strayFiles(reference.documents, stateInput(recording, attempt).views, reference);
  const reason = `a right solution leaves it (${attempt.name})`;
  return {
    free: files.map((file) => ({ file, only: 'additions', basis: 'attempt', reason })),
    names: files.map((it) => `a new file ${baseName(it)}`),
  };
}

/** The free places in which a wrong attempt differs from the end. Stamps, which differ in every run, come last. */
export function suspectsIn(
  planner: Planner,
  { taught }: Draft,
  attempt: Attempt,
): { place: FreePlace; words: string }[] {
  const suspicion = ({ path, difference }: Found): number =>
    [undefined, 'view state', 'upkeep', 'timestamp', 'volatile'].indexOf(
      hintFor(subjectOf(difference), isStatePath(path))?.kind,
    );
  return comparable(planner, attempt, 'end')
    .flatMap(({ path, parts }) => {
      const { differences, renumbered } = recordedChange(
        planner.reference,
        path,
        planner.homes,
      ).comparisonWith(parts);
      const ids = [...renumbered].map(([end, other]): Difference => ({ kind: 'changed', end, other }));
      const learned = Places.of(taught.free, path);
      return [...differences, ...ids]
        .filter((it) => !learned.around(subjectOf(it)))
        .map((difference) => ({ path, difference }));
    })
    .sort((a, b) => suspicion(a) - suspicion(b))
    .map(({ path, difference }) => ({
      place: {
        ...freePlaceFor(path, difference, { reason: `a wrong attempt differs in it (${attempt.name})` }),
        basis: 'attempt',
      },
      words: `in ${baseName(path)}, ${describeDifference(difference)}`,
    }));
}
