import { crc32 } from '../base/bytes';
import { sameBytes, type Home } from '../base/home';

const SAMPLED_BYTES = 4096;

/** Tells whether a file of `later` holds what no file of `earlier` does, and so was not merely moved or copied. */
export function newContentTest(earlier: Home, later: Home): (path: string) => boolean {
  const keyOf = (bytes: Uint8Array): string =>
    `${bytes.length} ${crc32(bytes.subarray(bytes.length >> 1).subarray(0, SAMPLED_BYTES))}`;
  let known: Map<string, Uint8Array[]> | undefined;
  return (path) => {
    const file = later.file(path);
    if (file.kind !== 'file') return false;
    const twin = earlier.file(path);
    if (twin.kind === 'file' && sameBytes(twin.bytes, file.bytes)) return false;
    if (!known) {
      known = new Map();
      for (const it of earlier.paths.map((other) => earlier.file(other))) {
        if (it.kind === 'file')
          (known.get(keyOf(it.bytes)) ?? known.set(keyOf(it.bytes), []).get(keyOf(it.bytes))!).push(it.bytes);
      }
    }
    return !known.get(keyOf(file.bytes))?.some((bytes) => sameBytes(bytes, file.bytes));
  };
}
