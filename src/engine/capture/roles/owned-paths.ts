import { folderOf, isUnder } from '../../base/home';
import type { Observations, Role } from '../types';
import { promptNames } from './named';
import { isSharedFolder, isStatePath, stateRootOf } from './places';

/** With more documents than this, a task about a setting does not ship them all: the capture is a whole home. */
const FEW_DOCUMENTS = 1000;

export function isOwned(path: string, ownedPaths: readonly string[]): boolean {
  return ownedPaths.some((root) => isUnder(path, root));
}

/** Sorted, and without any path that another one holds. */
export function outermost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  const isNested = (path: string): boolean => {
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder))
      if (all.has(folder)) return true;
    return false;
  };
  return [...all].filter((path) => !isNested(path)).sort();
}

function folderOrSelf(path: string): string {
  return isSharedFolder(folderOf(path)) ? path : folderOf(path);
}

/** A notebook's page needs its notebook: the folder that the prompt names, or the one that a new folder was made in. */
function surroundingFolder(
  path: string,
  prompt: string,
  seededFolders: ReadonlySet<string>,
): string | undefined {
  const folders: string[] = [];
  for (let folder = folderOf(path); !isSharedFolder(folder); folder = folderOf(folder)) folders.push(folder);
  const named = folders.find((folder) => folder.includes('/') && promptNames(prompt, folder));
  return isStatePath(path) ? undefined : (named ?? folders.find((folder) => seededFolders.has(folder)));
}

export function inferOwnedPaths(
  roles: ReadonlyMap<string, Role>,
  { changed, prompt, seeded }: { changed: readonly string[]; prompt: string; seeded: readonly string[] },
  isApplications: (stateRoot: string) => boolean,
): string[] {
  const withRole = (paths: Iterable<string>, role: Role): string[] =>
    [...paths].filter((path) => roles.get(path) === role);
  const placeOf = (path: string): string => (isStatePath(path) ? stateRootOf(path) : folderOrSelf(path));
  const seededFolders = new Set(seeded.map(folderOf));
  const documents = withRole(roles.keys(), 'document');
  const edited = withRole(changed, 'document');
  const changedState = withRole(changed, 'application_state');
  const takesAll = edited.length === 0 && (changedState.length === 0 || documents.length <= FEW_DOCUMENTS);
  const stateRoots = new Set(withRole(roles.keys(), 'application_state').map(stateRootOf));
  return outermost([
    ...(takesAll ? documents : edited).map(placeOf),
    ...edited.flatMap((path) => surroundingFolder(path, prompt, seededFolders) ?? []),
    ...documents.filter((path) => promptNames(prompt, path)),
    ...changedState.map(placeOf),
    ...[...stateRoots].filter(isApplications),
  ]);
}

export function observedOwnedPaths(
  roles: ReadonlyMap<string, Role>,
  { stateFolders }: Observations,
  locks: ReadonlySet<string>,
): string[] {
  const places = [...roles].flatMap(([path, role]) => {
    if ((role !== 'document' && role !== 'application_state') || isUnder(path, '.config/dconf')) return [];
    const stateFolder =
      role === 'application_state' ? stateFolders.find((folder) => isUnder(path, folder)) : undefined;
    const place = stateFolder ?? folderOrSelf(path);
    return place === path && locks.has(path) ? [] : [place];
  });
  return outermost(places);
}
