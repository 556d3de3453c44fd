import { sameBytes } from '../../base/home';
import { readGvdb } from '../../formats/settings/gvdb';

/** The keys that came, went or took another value. Throws when either database is damaged. */
export function changedDconfKeys(seed: Uint8Array | undefined, end: Uint8Array | undefined): string[] {
  const [before, after] = [seed, end].map((bytes) =>
    bytes ? readGvdb(bytes) : new Map<string, Uint8Array>(),
  );
  const isKept = (key: string): boolean =>
    before!.has(key) && after!.has(key) && sameBytes(before!.get(key)!, after!.get(key)!);
  return [...new Set([...after!.keys(), ...before!.keys()])].filter((key) => !isKept(key)).sort();
}
