import { filesNeededIn } from '../engine/grade/needs';
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  opendirSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { relative, sep } from 'node:path';
import type { Needs } from '../engine/grade/types';
import { InputError } from '../engine/base/errors';
import { inFolder, ABSENT, FOLDER, baseName, folderOf, type FileState, type Home } from '../engine/base/home';
import { describeBytes, LIMITS } from '../engine/base/limits';
import { childPath, nameOf } from './file-names';
import { codeOf, isInside } from './paths';

const READ_TRIES = 3;
const TREE_DEPTH = 32;
/** Stands for the files of a folder that could not be listed, so that it never reads as empty. */
const UNLISTED = '(files that could not be listed)';

type Found = { kind: 'found'; path: Buffer; stats: Stats; isLink?: true };
type NoBytes = Exclude<FileState, { kind: 'file' }>;

function unreadable(reason: string, exists = false): NoBytes {
  return { kind: 'unreadable', reason, exists };
}

/** A home copied from macOS may spell a name's accents decomposed, and an old one in Latin-1. */
function childOf(folder: Buffer, name: string): Found | undefined {
  const western = /^[\0-\x7f]*$|[^\0-\xff]/.test(name) ? [] : [Buffer.from(name, 'latin1')];
  for (const spelling of [...new Set([name, name.normalize('NFC'), name.normalize('NFD')]), ...western]) {
    const path = childPath(folder, spelling);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats) return { kind: 'found', path, stats };
  }
  return undefined;
}

/** Goes down one name at a time, so that no link on the way leads out of the home. */
function find(root: string, homePath: string): Found | NoBytes {
  const names = homePath.split('/').filter((name) => name !== '' && name !== '.');
  if (homePath.startsWith('/') || names.some((name) => name === '..' || name.includes(sep))) {
    throw new InputError(`The task names ${homePath}, which is not a path under the home.`);
  }
  try {
    let found: Found = { kind: 'found', path: Buffer.from(root), stats: statSync(root) };
    for (const name of names) {
      const child = found.stats.isDirectory() ? childOf(found.path, name) : undefined;
      if (!child) return { kind: 'absent' };
      found = { ...child, isLink: found.isLink };
      if (!child.stats.isSymbolicLink()) continue;
      const path = realpathSync.native(child.path);
      if (!isInside(path, root)) {
        return unreadable(`${name} is a link out of the home, which is not followed`);
      }
      found = { kind: 'found', path: Buffer.from(path), stats: statSync(path), isLink: true };
    }
    return found;
  } catch (error) {
    const code = codeOf(error);
    if (code === 'ELOOP') return unreadable('it is a loop of links');
    return unreadable(code === 'ENOENT' ? 'it is a link to nothing' : `it cannot be reached (${code})`);
  }
}

/** Undefined when the file was replaced, written to or removed meanwhile. */
function readSteadily({ path, stats }: Found): Uint8Array | undefined {
  // Without these flags, a pipe swapped in since the look would block for ever, and a link would be followed.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
  try {
    const bytes = new Uint8Array(stats.size);
    for (let filled = 0, count; filled < bytes.length; filled += count) {
      count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
      if (count === 0) return undefined;
    }
    const after = fstatSync(descriptor);
    const same = after.ino === stats.ino && after.size === stats.size && after.mtimeMs === stats.mtimeMs;
    return same && after.nlink === stats.nlink ? bytes : undefined;
  } finally {
    closeSync(descriptor);
  }
}

export function readHomeFile(root: string, homePath: string, maxBytes: number = LIMITS.fileBytes): FileState {
  for (let tries = 0; tries < READ_TRIES; tries++) {
    const found = find(root, homePath);
    if (found.kind === 'absent') return tries === 0 ? ABSENT : unreadable('it vanished while it was read');
    if (found.kind !== 'found') return found;
    const link = found.isLink && { link: relative(root, String(found.path)).replaceAll(sep, '/') };
    if (found.stats.isDirectory()) return { ...FOLDER, ...link };
    if (!found.stats.isFile())
      return unreadable(
        `it is ${found.stats.isFIFO() ? 'a named pipe' : 'a socket or a device'}, not a file`,
      );
    if (found.stats.size > maxBytes)
      return unreadable(`it is over the limit of ${describeBytes(maxBytes)}`, true);
    try {
      const bytes = readSteadily(found);
      if (bytes) return { kind: 'file', bytes, mode: found.stats.mode & 0o777, ...link };
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') return unreadable(`it cannot be read (${codeOf(error)})`, true);
    }
  }
  return unreadable('it kept changing while it was read', true);
}

/** Undefined when the folder may hold files that cannot be named. */
function namesIn(root: string, folder: string, depth = 0): string[] | undefined {
  const found = find(root, folder);
  if (found.kind === 'unreadable') return undefined;
  if (found.kind === 'absent' || !found.stats.isDirectory()) return [];
  try {
    // Node 18 cannot join a path of bytes to a name in any other encoding.
    const listing = opendirSync(found.path, { encoding: 'buffer' as BufferEncoding });
    const names: string[] = [];
    for (let entry; names.length <= LIMITS.captureFiles && (entry = listing.readSync());) {
      const name = nameOf(entry.name as unknown as Buffer).normalize('NFC');
      if (!entry.isDirectory()) names.push(name);
      else if (depth > 0)
        for (const it of namesIn(root, `${folder}/${name}`, depth - 1) ?? [UNLISTED])
          names.push(`${name}/${it}`);
    }
    listing.closeSync();
    return names.length > LIMITS.captureFiles ? undefined : names;
  } catch {
    return undefined;
  }
}

export function unlistedFolderIn({ paths }: Home): string | undefined {
  const marker = paths.find((path) => baseName(path) === UNLISTED);
  return marker && folderOf(marker);
}

/**
 * Reads what a task needs, and writes nothing. Whatever state the files are in, they get a `FileState`.
 * `beforeEach` may throw to abandon the read.
 */
export function readHome(root: string, needs: Needs, beforeEach?: () => void): Home {
  const states = new Map<string, FileState>();
  let room: number = LIMITS.captureBytes;
  const file = (path: string): FileState => {
    let state = states.get(path);
    if (!state) {
      state = readHomeFile(root, path, Math.min(LIMITS.fileBytes, room));
      if (state.kind === 'file') room -= state.bytes.length;
      states.set(path, state);
    }
    return state;
  };
  const paths = new Set<string>();
  for (const path of needs.files) {
    beforeEach?.();
    if (file(path).kind !== 'absent') paths.add(path);
  }
  const isKind = (tree: string): boolean => baseName(tree).startsWith('*');
  const { trees = [], listed = [] } = needs;
  const deep = new Set([...trees.filter((it) => !isKind(it)), ...listed]);
  for (const folder of new Set([...needs.folders, ...trees.filter(isKind).map(folderOf), ...deep])) {
    const names = namesIn(root, folder, deep.has(folder) ? TREE_DEPTH : 0);
    if (!names) states.set(inFolder(folder, UNLISTED), unreadable('its folder cannot be listed', true));
    for (const name of names ?? [UNLISTED]) paths.add(inFolder(folder, name));
  }
  const home = { paths: [...paths].sort(), file };
  // Now, so that a read while settling shows one moment.
  for (const path of filesNeededIn(home, needs)) file(path);
  return home;
}
