import { InputError, messageOf } from '../base/errors';
import { JsonError, parseJson } from '../formats/json/parse';
import type { Json } from '../base/json-value';
import { describeBytes, LIMITS } from '../base/limits';
import { decodeText } from '../formats/text/decode';
import type { FileTree, TreeFile } from './types';

export function memoryFile(path: string, bytes: Uint8Array): TreeFile {
  return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
}

export function memoryTree(name: string, files: Iterable<readonly [string, Uint8Array]>): FileTree {
  return { name, files: Array.from(files, ([path, bytes]) => memoryFile(path, bytes)) };
}

export function withheldFile(path: string, reason: string): TreeFile {
  return { path, size: 0, withheld: reason, read: () => Promise.reject(new Error(reason)) };
}

export function linkFile(path: string, link: string): TreeFile {
  return { ...withheldFile(path, 'it is a link, and links are not followed'), link };
}

/** The same file under another path. A host's file may be a class instance, so it is not spread. */
export function movedFile(file: TreeFile, path: string): TreeFile {
  const { size, fingerprint, withheld, mode, link } = file;
  return { path, size, fingerprint, withheld, mode, link, read: () => file.read() };
}

export function subTree(tree: FileTree, folder: string, name: string): FileTree {
  const prefix = `${folder}/`;
  return {
    name,
    files: tree.files
      .filter((file) => file.path.startsWith(prefix))
      .map((file) => movedFile(file, file.path.slice(prefix.length))),
    folders: tree.folders?.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    mayHide: tree.mayHide && ((path) => tree.mayHide?.(prefix + path) ?? false),
  };
}

/** The names of the folders directly in the tree. */
export function topFolders(tree: FileTree): string[] {
  const names = new Set(tree.folders?.map((path) => path.replace(/\/.*/s, '')));
  for (const { path } of tree.files) {
    const slash = path.indexOf('/');
    if (slash > 0) names.add(path.slice(0, slash));
  }
  return [...names].sort();
}

export function findFile(tree: FileTree, path: string): TreeFile | undefined {
  return tree.files.find((file) => file.path === path);
}

/** Whether the path stays inside the folder that it is relative to, and has only one spelling. */
export function isContainedPath(path: string): boolean {
  return !/(^|\/)\.{0,2}(\/|$)|\0/.test(path);
}

export async function readWithinLimit(file: TreeFile): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) {
    throw new Error(`it is larger than ${describeBytes(LIMITS.fileBytes)}, the limit for one file`);
  }
  return file.read();
}

/** Reads one of a capture's or a project's own files. */
export async function readText(tree: FileTree, file: TreeFile): Promise<string> {
  try {
    const text = decodeText(await readWithinLimit(file));
    if (!text) throw new Error('it is not text');
    return text.content;
  } catch (error) {
    throw new InputError(`${tree.name}: ${file.path} cannot be read: ${messageOf(error)}.`);
  }
}

/** `advice` ends the message when the file is not JSON. */
export async function readJsonFile(tree: FileTree, file: TreeFile, advice: string): Promise<Json> {
  const text = await readText(tree, file);
  try {
    return parseJson(text);
  } catch (error) {
    const line =
      error instanceof JsonError ? `, at line ${text.slice(0, error.offset).split('\n').length}` : '';
    throw new InputError(`${tree.name}: ${file.path} is not JSON (${messageOf(error)}${line}). ${advice}`);
  }
}
