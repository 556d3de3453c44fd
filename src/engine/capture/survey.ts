import { InputError } from '../base/errors';
import { baseName, folderOf, isUnder } from '../base/home';
import { describeApplication, inferTitle, stateRootName, titlesIn } from './application';
import { DCONF_FILE } from './dconf';
import { byProductReason, databaseOf } from './roles/by-products';
import { asksForSetting, isSession, likeSiblings, promptValues } from './roles/edited-state';
import { inferRoles } from './roles/infer';
import { mailBeside, withKnownEdits, type KnownEdits } from './roles/known-edits';
import { isLock, locksSibling } from './roles/locks';
import {
  editAmongState,
  ownChanges,
  settingsWithTheRest,
  statePlaceFinder,
  type StateEvidence,
} from './roles/own-state';
import { documentPlaces, isOwned, observedPlaces, outermost, type Places } from './roles/owned-paths';
import { isSharedFolder, isStatePath, stateRootOf } from './roles/places';
import { isPrivateStore, speaksOfStore } from './roles/private-stores';
import { ancestorsOf, reaches } from './roles/reach';
import { isContainedPath } from './tree';
import type { Application, Capture, RecordingOptions, Role } from './types';

export interface Evidence extends Pick<StateEvidence, 'prompt' | 'moved'> {
  known: KnownEdits;
  /** Empty folders that the edit made or removed. */
  editedFolders: readonly string[];
  /** The seed's files that new ones seem to be made from, or that the application lists with the edited ones. */
  sources: readonly string[];
  /** Of every state. */
  paths: ReadonlySet<string>;
  /** With each side file listed as its database. */
  changed: readonly string[];
  /** The seed's files. */
  seeded: readonly string[];
  /** Whether this changed file holds the text at the end. */
  mentions(path: string, text: string): boolean;
}

export interface Survey {
  application: Application;
  roles: Map<string, Role>;
  ownedPaths: string[];
  places: Places;
  /** The task's files in every state, as `documents` and `leftovers` are. */
  owned: string[];
  documents: string[];
  leftovers: string[];
}

/** Decides what each file is to the task, and which of them the task owns. */
export function survey(capture: Capture, options: RecordingOptions, evidence: Evidence): Survey {
  const { paths, changed, prompt } = evidence;
  const { observations } = capture;
  const exists = (path: string): boolean => paths.has(path);
  const corrections = Object.entries(options.roles ?? {}).filter(([path]) => exists(path));
  const corrected = new Set(corrections.map(([path]) => path));
  const inferred = inferRoles(paths, changed, prompt);
  const roles = new Map([...inferred, ...(observations?.roles ?? []), ...corrections]);
  for (const path of timedCopies(changed, inferred, evidence))
    if (!corrected.has(path)) for (const it of [inferred, roles]) it.set(path, 'by_product');
  const withRole = (among: Iterable<string>, role: Role): string[] =>
    [...among].filter((path) => roles.get(path) === role);
  // REA knows no by-products, and calls a backup in a selected folder a document.
  const isSpare = (path: string): boolean => inferred.get(path) === 'by_product' && !corrected.has(path);
  const [listed, alsoOwned] = [options.ownedPaths, options.alsoOwned].map((it) => it?.map(checkedOwnedPath));

  const state = withRole(paths, 'application_state');
  const changedState = withRole(changed, 'application_state');
  const edited = [
    ...withRole(changed, 'document').filter((path) => !isSpare(path)),
    ...evidence.editedFolders,
  ];
  const titles = [capture.application.title ?? [], options.applications ?? [], titlesIn(prompt)].flat();

  const isOpen = (path: string): boolean => !corrected.has(path) && !isSpare(path);
  const added = [...(listed ?? []), ...(alsoOwned ?? []), ...(observations ? changedState : [])];
  const isTasks = ownChanges(changed, { prompt, titles, added });
  const { branches, ...files } = evidence.known;
  const known = {
    ...Object.fromEntries(
      Object.entries(files).map(([name, it]) => [name, it.filter(isOpen).filter(isTasks)]),
    ),
    branches,
  } as KnownEdits;
  const editedInState: string[] = [];
  if (edited.length === 0) {
    const guessed = editAmongState(changedState.filter(isOpen), {
      ...evidence,
      titles,
      added,
      dconfChanged: changed.some((path) => isUnder(path, '.config/dconf')),
    });
    const shows = (path: string): boolean => evidence.moved(path, promptValues(prompt));
    const { data, settings } = withKnownEdits(guessed, known, asksForSetting(prompt), shows);
    const siblings = state.filter((path) => isOpen(path) && !isPrivateStore(path));
    const records = [
      ...data,
      ...(data === known.records || data === known.opened ? mailBeside : likeSiblings)(data, siblings),
    ];
    editedInState.push(...records, ...settings);
    if (!observations) for (const path of records) roles.set(path, 'document');
  } else {
    // Mail filed, or a setting changed, beside the edit of a document.
    const records = [...known.records, ...mailBeside(known.records, state.filter(isOpen))];
    editedInState.push(...records, ...(asksForSetting(prompt) ? known.asked : []));
    // Only beside other settings: a packed document would not show its numbers.
    if (edited.every(isStatePath))
      editedInState.push(...settingsWithTheRest(changedState.filter(isOpen), edited, evidence));
    if (!observations) for (const path of records) roles.set(path, 'document');
  }
  if (editedInState.includes(DCONF_FILE)) roles.set(DCONF_FILE, 'application_state');
  // An unnamed application shows itself by holding the edit, or by noting the edited document as a recent one.
  const notesEdit = (path: string): boolean =>
    !isPrivateStore(path) && edited.slice(0, 3).some((it) => evidence.mentions(path, baseName(it)));
  const active = [...editedInState, ...(titles.length > 0 ? [] : changedState.filter(notesEdit))];
  const rootsOf = (among: readonly string[]): string[] => [...new Set(among.map(stateRootOf))];
  const isIdle = edited.length === 0 && editedInState.length === 0;
  const title = capture.application.title ?? inferTitle(prompt, rootsOf(state), rootsOf(active), isIdle);

  const sideFiles = [...paths].flatMap((path) => {
    const database = databaseOf(path, exists);
    return database === undefined ? [] : [{ path, database }];
  });
  if (!observations)
    for (const { path, database } of sideFiles) roles.set(path, roles.get(database) ?? 'unrelated');
  const locks = new Set([...paths].filter((path) => isLeftOutLock(path, roles.get(path), capture, exists)));

  function inferPlaces(): Places {
    const inState = [...editedInState, ...edited.filter(isStatePath)];
    const names = [...titles, title ?? [], rootsOf(inState).map(stateRootName)].flat();
    const placeOf = statePlaceFinder(names);
    const isAsked = (path: string): boolean =>
      isIdle && !asksForSetting(prompt) && speaksOfStore(prompt, path) && placeOf(path) !== undefined;
    const { whole, folders } = documentPlaces({
      ...evidence,
      documents: withRole(paths, 'document').filter((path) => !isStatePath(path)),
      edited: edited.filter((path) => !isStatePath(path)),
      isIdle: isIdle && !changed.some((path) => isUnder(path, '.config/dconf')) && !asksForSetting(prompt),
    });
    const stateRoots = [...rootsOf(inState), ...state.flatMap((path) => placeOf(path) ?? [])];
    const unlessStore = stateRoots.filter((root) => !isPrivateStore(root));
    const given = withRole([...corrected, ...evidence.sources], 'document');
    return { whole: [...whole, ...unlessStore, ...inState, ...state.filter(isAsked), ...given], folders };
  }
  const found = observations ? observedPlaces(roles, observations, locks) : inferPlaces();
  if (observations) found.whole.push(...edited, ...editedInState.filter((it) => isOwned(it, found.whole)));
  const { whole, folders } = listed ? narrowed(found, listed) : found;
  whole.push(...(alsoOwned ?? []));
  const isInferred = reaches({ whole, folders }, exists);
  const isNear = (path: string): boolean => edited.length === 0 || isOwned(path, folders);
  whole.push(...withRole(options.needed ?? [], 'document').filter((it) => !isInferred(it) && isNear(it)));
  whole.push(...backupFolders(paths, folders, isSpare));
  const isReached = reaches({ whole, folders }, exists);
  whole.push(...sideFiles.flatMap((it) => (isReached(it.database) && !isReached(it.path) ? it.path : [])));
  const places = { whole: [...new Set(whole)].sort(), folders: [...new Set(folders)].sort() };

  const owned = [...paths].filter(reaches(places, exists)).sort();
  const documents = new Set([...withRole(paths, 'document').filter((it) => !isSpare(it)), ...editedInState]);
  for (const { path } of sideFiles) documents.delete(path);
  const chosen = new Set([...(listed ?? []), ...(alsoOwned ?? []), ...(observations?.selected ?? [])]);
  const isLeftover = (path: string): boolean =>
    locks.has(path) || (isSpare(databaseOf(path, exists) ?? path) && !chosen.has(path) && !isKeptLock(path));
  // REA's own rules decide which of its locks stay.
  const isKeptLock = (path: string): boolean => !!observations && byProductReason(path, exists) === 'a lock';
  return {
    application: describeApplication(capture.application, title),
    roles,
    ownedPaths: outermost([...whole, ...folders]),
    places,
    owned,
    documents: owned.filter((path) => documents.has(path)),
    leftovers: owned.filter(isLeftover),
  };
}

/** `Tree-2026-03-01-10-15-07.xml`, made as the application quit, is a backup when its own files hold the edit. */
function timedCopies(
  changed: readonly string[],
  roles: ReadonlyMap<string, Role>,
  { prompt, seeded, moved }: Evidence,
): string[] {
  const documents = changed.filter((path) => roles.get(path) === 'document');
  const isTimed = (path: string): boolean =>
    /\d{4}(\D?\d\d){5}/.test(baseName(path)) && !seeded.includes(path) && !prompt.includes(baseName(path));
  if (!documents.every(isTimed)) return [];
  const quoted = Array.from(prompt.matchAll(/["“]([^"”]+)["”]/g), ([, text]) => text!);
  const isInState = changed.some(
    (path) => roles.get(path) === 'application_state' && !isSession(path) && moved(path, quoted),
  );
  return isInState ? documents : [];
}

/** Subfolders that hold only by-products. None of them ships, but a reset must take away an earlier run's. */
function backupFolders(
  paths: Iterable<string>,
  folders: readonly string[],
  isSpare: (path: string) => boolean,
): string[] {
  const owned = new Set(folders);
  const holders = (among: string[]): Set<string> => new Set(among.flatMap(ancestorsOf));
  const inUse = holders([...paths].filter((path) => !isSpare(path)));
  const isBackups = (folder: string): boolean =>
    /backup|autosave/i.test(baseName(folder)) && !inUse.has(folder);
  return [...holders([...paths].filter(isSpare))].filter((it) => owned.has(folderOf(it)) && isBackups(it));
}

/** The author's list of owned paths. One that was inferred keeps its reach, and any other is owned whole. */
function narrowed({ whole, folders }: Places, listed: readonly string[]): Places {
  const inferred = new Set([...whole, ...folders]);
  const isListed = (path: string): boolean => [path, ...ancestorsOf(path)].some((it) => listed.includes(it));
  return {
    whole: [...whole.filter(isListed), ...listed.filter((path) => !inferred.has(path))],
    folders: folders.filter(isListed),
  };
}

/** A lock in the seed would tell the application that another copy of it has the file open. */
function isLeftOutLock(
  path: string,
  role: Role | undefined,
  { observations }: Capture,
  exists: (path: string) => boolean,
): boolean {
  if (!observations) return role !== 'document' && byProductReason(path, exists) === 'a lock';
  const folder = folderOf(path);
  if (observations.selected.includes(path)) return false;
  if (role === 'document') return locksSibling(path, exists);
  return isLock(path, exists, folder === '' || observations.stateFolders.includes(folder));
}

function checkedOwnedPath(spelled: string): string {
  const path = spelled.replace(/^~\/|\/+$/g, '');
  if (isContainedPath(path) && !isSharedFolder(path) && path !== '~') return path;
  throw new InputError(
    `"${spelled}" cannot be an owned path. Name a file or a folder under the home, such as Documents or .config/geany; never the whole home or a folder that all applications share.`,
  );
}
