import { baseName, extensionOf } from '../../base/home';

/** Tells whether a path is a file in any state that is being looked at. */
export type Exists = (path: string) => boolean;

const FIXED_NAME =
  /^(lock|lockfile|\.lock|\.parentlock|parent\.lock|singletonlock|write\.lock|\.~lock\..+#)$/i;

export function hasFixedLockName(path: string): boolean {
  return FIXED_NAME.test(baseName(path));
}

/** A lock named after a file beside it. `Cargo.lock` beside `Cargo` is none: that name has no extension. */
export function locksSibling(path: string, exists: Exists): boolean {
  const name = baseName(path);
  const [, locked, suffix] = /^(.+)\.(lck|lock)$/i.exec(name) ?? [];
  if (locked === undefined) return false;
  const beside = (other: string): boolean => exists(path.slice(0, -name.length) + other);
  if (/^[.~]/.test(locked) && beside(locked.slice(1))) return true;
  return beside(locked) && (suffix?.toLowerCase() === 'lck' || extensionOf(locked) !== '');
}

/** `inStateRoot`: the file lies directly in the home or in an application's state folder. */
export function isLock(path: string, exists: Exists, inStateRoot: boolean): boolean {
  return hasFixedLockName(path) || locksSibling(path, exists) || (inStateRoot && /\.(lock|lck)$/i.test(path));
}
