import type { Json } from '../base/json-value';
import type { LENSES } from './all';
import type { Codecs, ParsedFile } from './types';

export type LensName = keyof typeof LENSES;

/** Turns a file into plain JSON of what a person sees in it. */
export interface Lens {
  name: LensName;
  /** A cheap look at the name and the first bytes. */
  accepts(file: ParsedFile): boolean;
  /** Does what cannot be done synchronously, before `read` is called. Never rejects: see `readAhead`. */
  prepare?(file: ParsedFile): Promise<void>;
  /** Throws when the file is damaged; never gives part of a file as the whole. */
  read(file: ParsedFile): Json;
}

/** Code beside the lenses that only some tasks need. `toolkit.libraries` holds what `start` gave. */
export interface Library<Started = unknown> {
  name: string;
  start(): Promise<Started>;
}

/** What a host hands the engine to read files with: the formats loaded so far. */
export interface Toolkit extends Codecs {
  lenses: readonly Lens[];
  /** Loads the formats that a file needs. A verifier has none of this: it starts with all that its task needs. */
  loader?: {
    forBytes(bytes: Uint8Array): Promise<void>;
    forFile(file: ParsedFile): Promise<void>;
  };
}
