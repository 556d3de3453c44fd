// Why a draft has no files.

import { titleSpells } from '../../capture/application';
import { isOwned } from '../../capture/roles/owned-paths';
import { isBackground } from '../../capture/roles/places';
import type { Recording, Role } from '../../capture/types';
import { changedDconfKeys } from './dconf';
import { messageOf } from '../../base/errors';
import { isUnder } from '../../base/home';
import { listSome } from '../../base/shown';
import type { Note } from '../types';

const MAX_FILES = 5;

export function isDconf(path: string): boolean {
  return isUnder(path, '.config/dconf');
}

export function notesForNoFiles(recording: Recording): Note[] {
  const { changed, ownedPaths, roles, seed, end } = recording;
  const notes = changed.filter(isDconf).flatMap((file) => dconfNote(recording, file) ?? []);
  const explained = new Set(notes.map((note) => note.files![0]!.file));
  const unowned = changed.filter(
    (file) => !explained.has(file) && (isDconf(file) || !isOwned(file, ownedPaths)),
  );
  if (unowned.length > 0) notes.unshift(unownedNote(recording, unowned));
  if (notes.length === 0) {
    notes.push({
      code: 'no_change',
      message: `No file changed between ${seed.name} and ${end.name}. Save the document before the end is recorded, or choose other checkpoints.`,
    });
  }
  if (![...roles.values()].includes('document')) {
    notes.push({
      code: 'no_document',
      message:
        'No file counts as a document. Record again with the edited file in the home, or give that file the role of a document.',
    });
  }
  return notes;
}

function withRole({ roles }: Recording, file: string): { file: string; role: Role } {
  return { file, role: roles.get(file) ?? 'unrelated' };
}

function unownedNote(recording: Recording, files: readonly string[]): Note {
  const listed = files
    .toSorted((a, b) => Number(isBackground(a)) - Number(isBackground(b)))
    .slice(0, MAX_FILES);
  return {
    code: 'unowned_changes',
    message:
      'Files changed, but none under the owned paths, which are all that a check can read. If one of them holds the edit, add it to the owned paths.',
    files: listed.map((file) => withRole(recording, file)),
    more: files.length - listed.length,
  };
}

function dconfNote(recording: Recording, file: string): Note | undefined {
  const files = [withRole(recording, file)];
  try {
    const [before, after] = [recording.seed, recording.end].map(({ views }) => {
      const state = views.home.file(file);
      if (state.kind === 'unreadable') throw new Error(state.reason);
      return state.kind === 'file' ? state.bytes : undefined;
    });
    const keys = changedDconfKeys(before, after).filter((key) => isApplications(key, recording));
    if (keys.length === 0) return undefined;
    return {
      code: 'uncheckable_changes',
      message: `The application's settings in dconf changed (${listSome(keys, 3)}), and no check reads dconf. Record a change that the application saves in a file.`,
      files,
    };
  } catch (error) {
    return {
      code: 'unreadable_changes',
      message: 'A dconf database changed but cannot be read, so it is not known whose settings changed.',
      files,
      error: messageOf(error),
    };
  }
}

/** The desktop's and the toolkits' own branches of the database. */
const DESKTOP_KEYS =
  /^\/(?:org\/gtk|org\/freedesktop|desktop|system|ca\/desrt|org\/(?:gnome|cinnamon|mate)\/(?:desktop|shell|mutter|settings-daemon|portal))\//;

/** A key is the application's when its path names it; where the capture names none, unless it is the desktop's. */
function isApplications(
  key: string,
  { application: { title, windowClass, package: packaged } }: Recording,
): boolean {
  const names = [title, windowClass, packaged].filter((name) => name !== null);
  if (names.length === 0) return !DESKTOP_KEYS.test(key);
  const groups = key
    .toLowerCase()
    .split('/')
    .slice(0, -1)
    .map((group) => group.replace(/[^a-z\d]/g, ''));
  return !DESKTOP_KEYS.test(key) && groups.some((group) => names.some((name) => titleSpells(name, group)));
}
