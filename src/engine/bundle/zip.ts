import { zipSync, type Zippable } from 'fflate';
import type { BundleFile } from './types';

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** The same files give the same bytes in every host and time zone. */
export function zipBundle(files: readonly BundleFile[]): Uint8Array {
  // A zip stores local time, so the date is made in local time too.
  const mtime = new Date(2000, 0, 1, 12);
  const entries: Zippable = {};
  for (const { path, bytes, executable } of files) {
    entries[path] = [bytes, { mtime, os: UNIX, attrs: (REGULAR_FILE | (executable ? 0o755 : 0o644)) << 16 }];
  }
  return zipSync(entries);
}
