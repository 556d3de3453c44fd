import {
  closeSync,
  constants,
  lstatSync,
  openAsBlob,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, resolve } from 'node:path';
import { linkFile, withheldFile } from '../engine/capture/tree';
import type { FileTree, TreeFile } from '../engine/capture/types';
import { InputError, messageOf } from '../engine/base/errors';
import { inFolder, isUnder } from '../engine/base/home';
import { LIMITS } from '../engine/base/limits';
import { childPath, nameOf } from '../verifier/file-names';

/** What is at a path that the user gave, or an error that says why nothing can be read there. */
export function statInput(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new InputError(
      missing ? `${path} does not exist.` : `${path} cannot be read (${messageOf(error)}).`,
    );
  }
}

/** Lists a folder or a zip. */
export async function openTree(path: string): Promise<FileTree> {
  const stats = statInput(path);
  if (stats.isDirectory()) return folderTree(path);
  if (!stats.isFile()) throw new InputError(`${path} is neither a folder nor a zip.`);
  const { zipTree } = await import('../engine/capture/zip-tree');
  // A file-backed blob reopens the file for each read, and cannot pass 4 GiB; small zips are quicker from memory.
  const blob = stats.size > LIMITS.fileBytes ? await openAsBlob(path) : new Blob([readFileSync(path)]);
  return zipTree(blob, basename(path));
}

/** Links are listed and never followed, so nothing outside the folder is read. */
export function folderTree(root: string): FileTree {
  const files: TreeFile[] = [];
  const folders: string[] = [];
  const unlisted: string[] = [];
  // A name that is not UTF-8 can be opened only by its own bytes.
  const pending: { folder: string; place: Buffer }[] = [{ folder: '', place: Buffer.from(root) }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { folder, place } = next;
    let entries;
    try {
      entries = readdirSync(place, { withFileTypes: true, encoding: 'buffer' });
    } catch (error) {
      if (folder === '') throw new InputError(`${root} cannot be listed (${messageOf(error)}).`);
      files.push(unreadableFile(folder, error));
      unlisted.push(folder);
      continue;
    }
    if (entries.length === 0 && folder !== '') folders.push(folder);
    for (const entry of entries) {
      const path = inFolder(folder, nameOf(entry.name));
      const location = childPath(place, entry.name);
      if (entry.isDirectory()) pending.push({ folder: path, place: location });
      else if (entry.isFile()) files.push(diskFile(location, path));
      else if (entry.isSymbolicLink()) {
        files.push(linkFile(path, readlinkSync(location)));
        unlisted.push(path);
      } else files.push(withheldFile(path, 'it is a socket, a pipe or a device'));
    }
    if (files.length > LIMITS.captureFiles) {
      throw new InputError(`${root} holds more than ${LIMITS.captureFiles} files, the limit for a capture.`);
    }
  }
  files.sort((a, b) => (a.path < b.path ? -1 : 1));
  const mayHide = (path: string): boolean => unlisted.some((folder) => isUnder(path, folder));
  return {
    name: basename(resolve(root)),
    files,
    folders,
    mayHide: unlisted.length > 0 ? mayHide : undefined,
  };
}

export function diskFile(location: string | Buffer, path: string): TreeFile {
  try {
    const { size, mode } = lstatSync(location);
    // Windows has no such bits, and Node makes some up.
    return {
      path,
      size,
      mode: process.platform === 'win32' ? undefined : mode & 0o777,
      read: async () => readPlainFile(location),
    };
  } catch (error) {
    return unreadableFile(path, error);
  }
}

/** The file may have been replaced since it was listed: by a link, or by a pipe that would never end. */
function readPlainFile(location: string | Buffer): Uint8Array {
  const descriptor = openSync(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const { buffer, byteOffset, length } = readFileSync(descriptor);
    return new Uint8Array(buffer, byteOffset, length);
  } finally {
    closeSync(descriptor);
  }
}

function unreadableFile(path: string, error: unknown): TreeFile {
  return { path, size: 0, read: () => Promise.reject(error) };
}
