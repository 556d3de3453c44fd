import type { Json } from '../base/json-value';
import type { Codecs, ParsedFile } from './types';

export const LENS_NAMES = ['workbook', 'table', 'document', 'slides', 'drawing', 'data', 'outline'] as const;
export type LensName = (typeof LENS_NAMES)[number];

/** Turns a file into plain JSON of what a person sees in it. */
export interface Lens {
  name: LensName;
  /** A cheap look at the name and the first bytes. */
  accepts(file: ParsedFile): boolean;
  /** Throws when the file is damaged; never gives part of a file as the whole. */
  read(file: ParsedFile): Json;
}

/** What a host hands the engine to read files with. */
export interface Toolkit extends Codecs {
  lenses: readonly Lens[];
}
