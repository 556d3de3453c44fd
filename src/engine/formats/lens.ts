import type { Json } from '../base/json-value';
import { LENSES } from './all';
import type { JsonForm } from './json/form';
import type { Codecs, ParsedFile } from './types';

export type LensName = keyof typeof LENSES;

/** Turns a file into plain JSON of what a person sees in it. */
export interface Lens {
  name: LensName;
  /** A cheap look at the name and the first bytes. */
  accepts(file: ParsedFile): boolean;
  /** Whether the file is compared as it is stored, unless a check names this lens. */
  isOptional?(file: ParsedFile): boolean;
  /** A choice that the view does not show and a reader depends on: "separated by commas". */
  storedAs?(file: ParsedFile): string | undefined;
  /** `prepare` takes long, so it is done only for the files that will be opened. */
  isCostly?: true;
  /** Does what cannot be done synchronously, before `read` is called. Never rejects: see `readAhead`. */
  prepare?(file: ParsedFile): Promise<void>;
  /** Throws when the file is damaged; never gives part of a file as the whole. */
  read(file: ParsedFile): Json;
  comparison?: LensComparison;
  /** For the stress test: what the lens could give for other right solutions, and for wrong ones. */
  variations?(end: Json, seed: Json | undefined): LensVariation[];
}

/** How two views of a lens are compared, beyond equality of their JSON. */
export interface LensComparison extends Partial<
  Pick<JsonForm, 'unordered' | 'upkeep' | 'driftOf' | 'isLook' | 'geometryOf' | 'storesNumbersAsText'>
> {
  /** The lens gives the data as the application stores it, with its own state. */
  isStored?: true;
}

export interface LensVariation {
  code: string;
  /** A sentence: "The new cells are in another font." */
  title: string;
  /** `other`: right unless the prompt rules it out. The `question` whose id starts so would decide that. */
  label: 'wrong' | 'harmless' | 'other';
  question?: string;
  view: Json;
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
