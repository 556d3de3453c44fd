import { sha256 } from '../base/bytes';
import { own } from '../base/json-value';
import type { HomeViews } from '../capture/types';
import { Stop, undecided } from './outcome';
import type { Reference } from './types';

const digests = new WeakMap<Uint8Array, string>();

/** The SHA-256 of a file's bytes. Undefined when it has none. */
export function digestAt({ home }: HomeViews, path: string): string | undefined {
  const file = home.file(path);
  if (file.kind !== 'file') return undefined;
  return digests.get(file.bytes) ?? digests.set(file.bytes, sha256(file.bytes)).get(file.bytes);
}

/** A verifier carries only the digest of a file that is to be moved or packed. */
export function seedDigest(reference: Reference, path: string): string {
  const digest = own(reference.seedDigests ?? {}, path) ?? digestAt(reference.seed, path);
  if (!digest) throw new Stop(undecided(`the seed has no file ${path}`));
  return digest;
}
