import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { childPath } from './file-names';
import { codeOf } from './paths';

// Paths are bytes here, since an agent may leave a name that is not UTF-8.

const OWNER_ALL = 0o700;
/** Well below the longest path that a system call takes. */
const DEEP_BYTES = 600;

/** Lets the owner list and change a folder. Where it is another user's, the work that follows reports it. */
export function unlock(path: Buffer | string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory() || (stats.mode & OWNER_ALL) === OWNER_ALL) return;
  if (stats.uid === process.getuid?.()) chmodSync(path, stats.mode | OWNER_ALL);
}

/** Takes a file or a folder out of `folder`: to `keptIn`, or for good. */
export function discard(folder: string, name: Buffer, keptIn?: string): void {
  const from = childPath(folder, name);
  const to = keptIn === undefined ? undefined : childPath(keptIn, name);
  unlock(from);
  if (to) {
    mkdirSync(keptIn!, { recursive: true });
    try {
      return renameSync(from, to);
    } catch (error) {
      if (codeOf(error) !== 'EXDEV') throw error;
    }
  }
  const pending = [{ from, to }];
  const deepest = from.length + DEEP_BYTES;
  for (const first of pending) {
    drain(first.from, first.to, deepest, (deep) => {
      // What lies too deep to name is lifted to the top, and drained from there.
      const lifted = mkdtempSync(join(folder, '.checksmith-'));
      renameSync(deep, lifted);
      const copy = keptIn && join(mkdtempSync(join(keptIn, 'deep-')), 'folder');
      pending.push({ from: Buffer.from(lifted), to: copy ? Buffer.from(copy) : undefined });
    });
  }
}

function drain(from: Buffer, to: Buffer | undefined, deepest: number, lift: (deep: Buffer) => void): void {
  const stats = lstatSync(from);
  if (!stats.isDirectory()) {
    if (to && stats.isSymbolicLink()) symlinkSync(readlinkSync(from, 'buffer'), to);
    if (to && stats.isFile()) {
      if (!(stats.mode & 0o400)) chmodSync(from, stats.mode | 0o400);
      copyFileSync(from, to);
    }
    return unlinkSync(from);
  }
  unlock(from);
  if (from.length > deepest) return lift(from);
  if (to) mkdirSync(to);
  for (const name of readdirSync(from, 'buffer'))
    drain(childPath(from, name), to && childPath(to, name), deepest, lift);
  rmdirSync(from);
}
