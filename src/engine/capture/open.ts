import { InputError } from '../base/errors';
import { baseName } from '../base/home';
import { describeBytes, LIMITS } from '../base/limits';
import { listSome } from '../base/shown';
import { isSeedName, openPlain } from './plain';
import { openRea } from './rea/open';
import { findFile, isContainedPath, subTree, topFolders } from './tree';
import type { Capture, FileTree } from './types';

const MAX_WRAPPING_FOLDERS = 3;

/** Lists the states of a plain or an REA capture. No file of a state is read. */
export async function openCapture(tree: FileTree): Promise<Capture> {
  const root = captureRoot(tree);
  if (!root) throw new InputError(whyNoCapture(tree));
  refuseOversize(root);
  const escaping = root.files.find((file) => !isContainedPath(file.path));
  if (escaping)
    throw new InputError(`${root.name}: ${JSON.stringify(escaping.path)} is not a path inside the capture.`);
  const manifest = findFile(root, 'capture.json');
  return manifest ? openRea(root, manifest) : openPlain(root);
}

export function isCapture(tree: FileTree): boolean {
  return captureRoot(tree) !== undefined;
}

/** The captures that lie side by side in a folder, or none when the tree is one capture or holds none. */
export function capturesIn(tree: FileTree): FileTree[] {
  if (isCapture(tree)) return [];
  const children = topFolders(tree).map((folder) => subTree(tree, folder, folder));
  const [only] = children;
  return only && children.length === 1 ? capturesIn(only) : children.filter(isCapture);
}

/** Whether the tree is a capture's own folder, rather than one that wraps it. */
export function holdsStates(tree: FileTree): boolean {
  return findFile(tree, 'capture.json') !== undefined || topFolders(tree).some(isSeedName);
}

function captureRoot(tree: FileTree, depth = 0): FileTree | undefined {
  if (holdsStates(tree)) return tree;
  const [inner, ...others] = topFolders(tree).filter((name) => name !== 'screens' && !name.startsWith('.'));
  if (inner === undefined || others.length > 0 || depth === MAX_WRAPPING_FOLDERS) return undefined;
  const root = captureRoot(subTree(tree, inner, inner), depth + 1);
  // REA may leave its screenshots beside the capture's folder.
  const screens = tree.files.filter(
    (file) => file.path.startsWith('screens/') && root && !findFile(root, file.path),
  );
  return root && { ...root, files: [...root.files, ...screens] };
}

function refuseOversize(tree: FileTree): void {
  const advice = 'Leave out of each state the folders that the task does not need.';
  if (tree.files.length > LIMITS.captureFiles) {
    throw new InputError(
      `${tree.name} holds ${tree.files.length} files; the limit for a capture is ${LIMITS.captureFiles}. ${advice}`,
    );
  }
  // A file past its own limit is never read, so it costs nothing.
  const bytes = tree.files.reduce((sum, { size }) => sum + (size > LIMITS.fileBytes ? 0 : size), 0);
  if (bytes > LIMITS.captureBytes) {
    throw new InputError(
      `${tree.name} holds more than ${describeBytes(LIMITS.captureBytes)}, the limit for a capture. ${advice}`,
    );
  }
}

function whyNoCapture(tree: FileTree): string {
  const folders = topFolders(tree);
  const several = capturesIn(tree).map((capture) => capture.name);
  if (several.length > 0) {
    return `${tree.name} is not a capture but a folder of them (${listSome(several, 5)}). Open one of those.`;
  }
  if (folders.includes('content') && tree.files.some((file) => /^[0-9a-f]{64}$/.test(baseName(file.path)))) {
    return `${tree.name} has an REA capture's content folder but no capture.json. Copy the whole capture folder again.`;
  }
  const loose = tree.files.filter((file) => !file.path.includes('/')).map((file) => file.path);
  const names = [...folders.map((name) => `${name}/`), ...loose];
  const found = names.length > 0 ? `it holds ${listSome(names, 5)}` : 'it is empty';
  return `${tree.name} is not a capture: ${found}. A capture has the folders seed/ and end/ (or before/ and after/), each a copy of the home, or else REA's capture.json and content/.`;
}
