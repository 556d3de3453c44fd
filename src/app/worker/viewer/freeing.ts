import { InputError } from '../../../engine/base/errors';
import { isObject, type Json } from '../../../engine/base/json-value';
import type { HomeViews, Recording, ViewEdit } from '../../../engine/capture/types';
import { recordedChange, recordedLens } from '../../../engine/checks/recorded/recorded-files';
import type { FreePlace } from '../../../engine/checks/schemas';
import type { GradeInput } from '../../../engine/checks/types';
import { namesFile, Places } from '../../../engine/diff/places';
import { distinctPlaces, freePlaceFor, placeOf } from '../../../engine/edits/free-places';
import type { LensName } from '../../../engine/formats/lens';
import { fileParts } from '../../../engine/formats/tree/file-parts';
import type { Part } from '../../../engine/formats/tree/part';
import { isElement } from '../../../engine/formats/xml/tree';
import { gradeCheck } from '../../../engine/grade/grade';
import { referenceOf } from '../../../engine/grade/reference';
import { applyEdit, editViews } from '../../../engine/pointer/edit';
import { printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import { whyMalformed } from '../../../engine/prove/malformed';
import { gradeInputFor, wholePolicy } from '../../../engine/recommend/grade-state';
import { isComparison } from '../../../engine/review/candidates';
import type { Task } from '../../../engine/task/schema';
import { bytesOfView, withFile } from '../../../engine/vary/varied-home';
import { linesOf } from './lines';
import { sidesOf, viewOf } from './source';
import type { Freed, Freeing, Path, Source, Spot } from './types';

const MAX_MARKS = 5000;
const MAX_PLACES = 20;

/** Another value of the same shape. An element keeps its name and attributes, which give the file its form. */
export function nudged(value: Json): Json {
  if (typeof value === 'number') return value + 1000;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string')
    return /^-?\d+(\.\d+)?$/.test(value) ? String(Number(value) + 1) : `${value}x`;
  if (Array.isArray(value)) return value.map(nudged);
  if (isElement(value)) return { ...value, children: nudged(value.children) };
  if (!isObject(value)) return 'x';
  return Object.fromEntries(
    Object.entries(value).map(([key, it]) => [key, key === 'type' ? it : nudged(it)]),
  );
}

function nudgeAt(views: HomeViews, file: string, spot: Spot): ViewEdit | undefined {
  const lens = 'line' in spot ? undefined : spot.lens;
  const path = 'line' in spot ? ['lines', String(linesOf(views, file).indexOf(spot.line))] : spot.path;
  const found = resolve(viewOf(views, file, lens) ?? null, path);
  if (!found.found) return undefined;
  const value = 'line' in spot ? 'another line' : nudged(found.value);
  return { file, lens, pointer: printPointer(path), action: 'set', value };
}

/** The checks, by position, that the end passes and this variation of it does not. Comparisons have `except`. */
function holdersIn(varied: GradeInput, end: GradeInput, { checks }: Task): number[] {
  return checks.flatMap((check, index) => {
    const isPlain = !isComparison(check) && !whyMalformed(check);
    return isPlain && gradeCheck(check, end).passed && !gradeCheck(check, varied).passed ? index : [];
  });
}

/** The checks that would fail if the value at this spot of the end were another. */
export function holdersAt(recording: Recording, task: Task, file: string, spot: Spot): number[] {
  const end = gradeInputFor(task, recording, recording.end);
  const edit = nudgeAt(end.views, file, spot);
  return edit ? holdersIn({ ...end, views: editViews(end.views, [edit]) }, end, task) : [];
}

/** The deepest part on the path, and the steps that lead on from it. */
function partAt(part: Part, path: Path): [Part, Path] {
  const leadsOn = ({ steps }: Part): boolean =>
    steps.length > 0 && steps.every((step, at) => String(step) === path[at]);
  const child = part.children.find(leadsOn);
  return child ? partAt(child, path.slice(child.steps.length)) : [part, path];
}

/** Names the place as the comparison does: a database's row by its title, say, and not by its position. */
function placeAt(views: HomeViews, file: string, lens: LensName | undefined, path: Path): FreePlace {
  const root = fileParts(views, file, lens)!;
  const [part, rest] = partAt(root, path.slice(root.steps.length));
  const place = placeOf(file, part);
  // An empty cell is no part yet.
  const isEmpty = !resolve(viewOf(views, file, lens) ?? null, path).found;
  return isEmpty ? { ...place, pointer: place.pointer + printPointer(rest) } : place;
}

/** A file with a lens is compared as it shows, so a stored value is changed to see what shows it. */
function freeingOfStored(recording: Recording, task: Task, file: string, spot: Spot): Freeing {
  const end = gradeInputFor(task, recording, recording.end);
  const reference = referenceOf(recording);
  const edit = nudgeAt(end.views, file, spot);
  const unclear = new InputError(
    'This file is compared as it shows. Click the value in one of its other views.',
  );
  let varied: GradeInput;
  try {
    const parsed = end.views.parsed(file)!;
    varied = withFile(end, file, bytesOfView(parsed, applyEdit(parsed.view!, edit!)));
  } catch {
    throw unclear;
  }
  const lens = recordedLens(reference, file);
  if (varied.views.open(file, lens).kind !== 'view') throw unclear;
  const change = recordedChange(reference, file, end.homeSpellings);
  const { differences } = change.comparisonWith(fileParts(varied.views, file, lens)!);
  if (differences.length > MAX_PLACES) throw unclear;
  const places = differences.map((it) => ({ ...freePlaceFor(file, it, { reason: '' }), reason: undefined }));
  return {
    places: JSON.parse(JSON.stringify(distinctPlaces(places))),
    holders: holdersIn(varied, end, task),
  };
}

/** What lets the clicked value differ. There are no places when it is not compared anyway. */
export function freeingAt(recording: Recording, task: Task, { file, state }: Source, spot: Spot): Freeing {
  const lens = recordedLens(referenceOf(recording), file);
  const { shown } = sidesOf(recording, state);
  if (lens !== ('line' in spot ? undefined : spot.lens)) {
    if (state === 'end') return freeingOfStored(recording, task, file, spot);
    throw new InputError(
      'This file is compared as it shows. Click the value in the end, or in another view.',
    );
  }
  if ('line' in spot)
    return {
      places: [{ file, line: spot.line.trim() || ' ' }],
      holders: holdersAt(recording, task, file, spot),
    };
  const place = placeAt(shown, file, lens, spot.path);
  const inEnd = state === 'end' ? spot.path : pathsOf([place], recording.end.views, file, lens)[0];
  return { places: [place], holders: inEnd ? holdersAt(recording, task, file, { lens, path: inEnd }) : [] };
}

function pathsOf(freed: FreePlace[], views: HomeViews, file: string, lens: LensName | undefined): Path[] {
  const places = Places.of(freed, file);
  const paths: Path[] = [];
  function visit(part: Part): void {
    if (part.parent && places.names(part)) paths.push(part.path.map(String));
    else if (paths.length < MAX_MARKS && places.liesUnder(part)) part.children.forEach(visit);
  }
  const root = freed.length > 0 ? fileParts(views, file, lens) : undefined;
  if (root) visit(root);
  return paths;
}

/** The places of a document that the task lets differ altogether. */
export function freedIn(recording: Recording, task: Task, { file, state }: Source): Freed {
  const lens = recordedLens(referenceOf(recording), file);
  const places = wholePolicy(task, recording)
    .filter(({ expect, place }) => expect === 'any' && !place.only && namesFile(place.file, file))
    .map(({ place }) => place as FreePlace);
  const pointed = places.filter(({ pointer, line }) => pointer && line === undefined);
  return {
    lens,
    pointers: pathsOf(pointed, sidesOf(recording, state).shown, file, lens).map(printPointer),
    lines: places.flatMap(({ pointer, line }) => (pointer ? [] : (line ?? []))),
  };
}
