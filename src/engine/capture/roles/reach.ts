import { baseName, folderOf } from '../../base/home';
import type { Reach } from '../types';
import { byProductReason } from './by-products';
import type { Exists } from './locks';
import { isPrivateStore } from './private-stores';

/** The folders that hold the path, outermost first. */
export function ancestorsOf(path: string): string[] {
  const folder = folderOf(path);
  return folder ? [...ancestorsOf(folder), folder] : [];
}

/** Tells whether a file is the task's: a bundle may ship it, and a reset replaces it. */
export function reaches(reach: Omit<Reach, 'spared'>, exists: Exists): (path: string) => boolean {
  const [whole, folders] = [new Set(reach.whole), new Set(reach.folders)];
  return (path) => {
    if (whole.has(path)) return true;
    const holders = ancestorsOf(path).filter((folder) => whole.has(folder));
    if (holders.length > 0) return !isPrivateStore(path) || holders.some((it) => isPrivateStore(`${it}/`));
    if (!folders.has(folderOf(path)) || isPrivateStore(path)) return false;
    // A hidden lock or swap file is an earlier run's, and may hold its result.
    return !baseName(path).startsWith('.') || byProductReason(path, exists) !== undefined;
  };
}
