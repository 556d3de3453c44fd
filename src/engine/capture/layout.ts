import { baseName, folderOf, isUnder } from '../base/home';
import { byProductReason } from './roles/by-products';
import { isStatePath } from './roles/places';
import { ancestorsOf } from './roles/reach';
import { escapeRegExp } from './scrub';
import type { CapturedState, Layout } from './types';

const SPEAKS_OF_MODES =
  /permission|chmod|\bmode\b|read-only|(read|writ)able|executable|\b0?[4-7][0-7]{2}\b|\brights\b|\bonly (i|me|the owner)\b/i;
const EXECUTABLE = 0o100;

const folderSets = new WeakMap<CapturedState, Set<string>>();

/** Every folder of the state, whether or not it holds a file. */
export function foldersOf(state: CapturedState): Set<string> {
  if (!folderSets.has(state)) {
    const folders = new Set(['']);
    for (const start of [...(state.folders ?? []), ...[...state.files.keys()].map(folderOf)]) {
      for (let folder = start; !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
    }
    folderSets.set(state, folders);
  }
  return folderSets.get(state)!;
}

function emptyFoldersOf(state: CapturedState): string[] {
  if (!state.folders?.length) return [];
  const holders = new Set([...state.files.keys(), ...state.folders].flatMap(ancestorsOf));
  return state.folders
    .filter((it) => !holders.has(it) && !isStatePath(`${it}/-`) && !byProductReason(`${it}/-`, () => false))
    .sort();
}

/** The path in the home that a link leads to. Undefined for one that leads out of it. */
export function linkTarget(path: string, spelled: string): string | undefined {
  const inHome = /^\/(?:root|(?:home|Users)\/[^/]+)\/(.*)$/s.exec(spelled)?.[1];
  if (spelled === '' || (spelled.startsWith('/') && inHome === undefined)) return undefined;
  const names = inHome === undefined ? path.split('/').slice(0, -1) : [];
  for (const name of (inHome ?? spelled).split('/')) {
    if (name !== '..' && name !== '.' && name !== '') names.push(name);
    else if (name === '..' && names.pop() === undefined) return undefined;
  }
  return names.join('/') || undefined;
}

/** What a link at `path` must spell to lead to `target` in any home. */
export function relativeLink(path: string, target: string): string {
  const outside = ancestorsOf(path).filter((folder) => !isUnder(folderOf(target), folder));
  const shared = folderOf(outside[0] ?? path);
  return '../'.repeat(outside.length) + target.slice(shared.length && shared.length + 1);
}

export type LayoutEdit = Pick<Layout, 'madeFolders' | 'removedFolders' | 'remoded'>;

/**
 * Applications make empty folders and change modes as they save. So a folder counts when the prompt names it or no
 * file changed, and a mode when it is the right to run or the prompt speaks of modes.
 */
export function layoutEdit(
  seed: CapturedState,
  end: CapturedState,
  changed: readonly string[],
  prompt: string,
): LayoutEdit {
  const isNamed = (folder: string): boolean =>
    new RegExp(String.raw`(?<![\p{L}\p{N}])${escapeRegExp(baseName(folder))}(?![\p{L}\p{N}])`, 'iu').test(
      prompt,
    );
  const onlyIn = (state: CapturedState, other: CapturedState): string[] => {
    const known = other.folders ? emptyFoldersOf(state).filter((it) => !foldersOf(other).has(it)) : [];
    const isAlone = changed.every(isStatePath) && known.every((it) => it.includes('/'));
    return known.filter(
      (it) =>
        isAlone ||
        isNamed(it) ||
        ancestorsOf(it).some((above) => !foldersOf(other).has(above) && isNamed(above)),
    );
  };
  const modes = [...end.files].flatMap(([path, { mode }]) => {
    const was = seed.files.get(path)?.mode;
    return mode === undefined || was === undefined || isStatePath(path)
      ? []
      : [{ path, flipped: mode ^ was }];
  });
  const speaksOfModes = SPEAKS_OF_MODES.test(prompt);
  // A copy by way of another file system gives every file the same new mode.
  const isCopysDoing =
    !speaksOfModes && modes.length > 2 && modes.every(({ flipped }) => flipped & EXECUTABLE);
  const remoded = modes.filter(
    ({ flipped }) => (speaksOfModes ? flipped : flipped & EXECUTABLE) && !isCopysDoing,
  );
  return {
    madeFolders: onlyIn(end, seed),
    removedFolders: onlyIn(seed, end),
    remoded: remoded.map(({ path }) => path).sort(),
  };
}

/** The seed's empty folders and links that the task owns, or that the edit puts files into. */
export function seedLayout(
  seed: CapturedState,
  end: CapturedState,
  isOwned: (path: string) => boolean,
): Pick<Layout, 'folders' | 'links'> {
  const stillEmpty = new Set(emptyFoldersOf(end));
  const links = [...seed.files].flatMap(([path, { link }]) => {
    const target = link !== undefined && !isStatePath(path) && isOwned(path) && linkTarget(path, link);
    return target ? [[path, target]] : [];
  });
  return {
    folders: emptyFoldersOf(seed).filter(
      (it) => isOwned(it) || (foldersOf(end).has(it) && !stillEmpty.has(it)),
    ),
    links: Object.fromEntries(links),
  };
}
