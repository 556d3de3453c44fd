import { InputError } from '../base/errors';
import { folderOf } from '../base/home';
import { describeApplication, inferTitle, stateRootName, titleSpells } from './application';
import { byProductReason, databaseOf } from './roles/by-products';
import { editedState, likeSiblings } from './roles/edited-state';
import { inferRoles } from './roles/infer';
import { isLock, locksSibling } from './roles/locks';
import { inferOwnedPaths, isOwned, observedOwnedPaths, outermost } from './roles/owned-paths';
import { isSharedFolder, stateRootOf } from './roles/places';
import { isContainedPath } from './tree';
import type { Application, Capture, RecordingOptions, Role } from './types';

export interface Evidence {
  /** Of every state. */
  paths: ReadonlySet<string>;
  /** With each side file listed as its database. */
  changed: readonly string[];
  prompt: string;
  /** The seed's files. */
  seeded: readonly string[];
  /** Whether a value of the prompt came into this changed file, or left it. */
  showsPrompt(path: string): boolean;
}

export interface Survey {
  application: Application;
  roles: Map<string, Role>;
  ownedPaths: string[];
  /** Of every state, as `locks` are. */
  documents: string[];
  locks: string[];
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
  const withRole = (among: Iterable<string>, role: Role): string[] =>
    [...among].filter((path) => roles.get(path) === role);
  // REA knows no by-products, and calls a backup in a selected folder a document.
  const isSpare = (path: string): boolean => inferred.get(path) === 'by_product' && !corrected.has(path);

  const rootsOf = (among: Iterable<string>): string[] => [
    ...new Set(withRole(among, 'application_state').map(stateRootOf)),
  ];
  const changedRoots = rootsOf(changed);
  const title = capture.application.title ?? inferTitle(prompt, rootsOf(paths), changedRoots);

  const editedInState: string[] = [];
  if (withRole(changed, 'document').every(isSpare)) {
    const isOpen = (path: string): boolean => !corrected.has(path) && !isSpare(path);
    const candidates = withRole(changed, 'application_state').filter(isOpen);
    const { data, settings } = editedState(candidates, prompt, evidence.showsPrompt);
    const records = [...data, ...likeSiblings(data, withRole(paths, 'application_state').filter(isOpen))];
    editedInState.push(...records, ...settings);
    if (!observations) for (const path of records) roles.set(path, 'document');
  }

  const sideFiles = [...paths].flatMap((path) => {
    const database = databaseOf(path, exists);
    return database === undefined ? [] : [{ path, database }];
  });
  if (!observations)
    for (const { path, database } of sideFiles) roles.set(path, roles.get(database) ?? 'unrelated');

  const locks = new Set([...paths].filter((path) => isLeftOutLock(path, roles.get(path), capture, exists)));
  const changedNames = new Set(changedRoots.map(stateRootName));
  const isApplications = (root: string): boolean =>
    changedNames.has(stateRootName(root)) || titleSpells(title ?? '', stateRootName(root));
  const roots =
    options.ownedPaths?.map(checkedOwnedPath) ??
    (observations
      ? observedOwnedPaths(roles, observations, locks)
      : inferOwnedPaths(roles, evidence, isApplications));
  const named = outermost([...roots, ...(options.alsoOwned ?? []).map(checkedOwnedPath)]);
  const ownedPaths = outermost([
    ...named,
    ...sideFiles.filter(({ database }) => isOwned(database, named)).map(({ path }) => path),
  ]);

  const documents = new Set([
    ...withRole(paths, 'document').filter((path) => !isSpare(path)),
    ...editedInState,
  ]);
  for (const { path } of sideFiles) documents.delete(path);
  const owned = (among: Iterable<string>): string[] =>
    [...among].filter((path) => isOwned(path, ownedPaths)).sort();
  return {
    application: describeApplication(capture.application, title),
    roles,
    ownedPaths,
    documents: owned(documents),
    locks: owned(locks),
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
