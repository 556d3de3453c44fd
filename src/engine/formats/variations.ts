import type { Json } from '../base/json-value';
import { archiveVariations } from './archive/variations';
import { audioVariations } from './audio/variations';
import type { LensName } from './lens';
import { mailVariations } from './mail/variations';
import { pdfVariations } from './pdf/variations';
import { pictureVariations } from './picture/variations';
import { settingsVariations } from './settings/variations';
import type { ParsedFile } from './types';

/** One file of the recorded end. */
export interface Varied<View> {
  file: ParsedFile;
  view: View;
  seed: View | undefined;
  /** The seed's files of the same lens, but for this one. */
  others: readonly ParsedFile[];
}

/** `words` follow the file's name: "has lost its last page". */
export type FileVariation = { code: string; words: string; label: 'wrong' | 'harmless' } & (
  { view: Json } | { bytes: Uint8Array }
);

/** For the stress test, of the formats whose files are judged whole and not place by place. No verifier carries these. */
export const FILE_VARIATIONS: Partial<Record<LensName, (varied: Varied<never>) => FileVariation[]>> = {
  picture: pictureVariations,
  pdf: pdfVariations,
  audio: audioVariations,
  mail: mailVariations,
  settings: settingsVariations,
  archive: archiveVariations,
};
