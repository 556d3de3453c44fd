import type { Wrapper } from '../types';
import { isBzip2, isXz, isZstd, zlibStreamOf } from './signs';

interface WrapperEntry {
  matches(bytes: Uint8Array): boolean;
  load(): Promise<{ wrapper: Wrapper }>;
}

/** Beside gzip, which is always there. */
export const WRAPPERS: Record<string, WrapperEntry> = {
  xz: { matches: isXz, load: () => import('./xz') },
  bzip2: { matches: isBzip2, load: () => import('./bzip2') },
  zstd: { matches: isZstd, load: () => import('./zstd') },
  zlib: { matches: (bytes) => zlibStreamOf(bytes) !== undefined, load: () => import('./zlib') },
};
