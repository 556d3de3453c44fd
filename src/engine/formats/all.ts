import { isArchive } from './archive/kind';
import { isMedia } from './audio/kind';
import { isBookmarks } from './bookmarks/kind';
import { isData } from './data/kind';
import { isDrawing } from './drawing/kind';
import { isMail } from './mail/kind';
import { isSlides, isTextDocument, isWorkbook } from './office/kind';
import { isOutline } from './outline/kind';
import { isPdf } from './pdf/kind';
import { isPicture } from './picture/kind';
import { isSettings } from './settings/kind';
import { isTable } from './table/kind';
import type { ParsedFile } from './types';

type FileTest = (file: ParsedFile) => boolean;

/** The `lens` of `formats/NAME/index.ts`, and the files that it reads. The first to accept a file is that file's. */
export const LENSES = {
  workbook: isWorkbook,
  table: isTable,
  document: isTextDocument,
  slides: isSlides,
  drawing: isDrawing,
  data: isData,
  outline: isOutline,
  picture: isPicture,
  pdf: isPdf,
  audio: isMedia,
  mail: isMail,
  bookmarks: isBookmarks,
  settings: isSettings,
  archive: isArchive,
} satisfies Record<string, FileTest>;

export const LENS_NAMES = Object.keys(LENSES) as [keyof typeof LENSES, ...(keyof typeof LENSES)[]];

/**
 * The `library` of `formats/NAME/index.ts`. Authoring loads it for the files that it `serves`; a verifier carries it
 * when its task has one of the `checks`.
 */
export const LIBRARIES: Record<string, { serves: FileTest; checks: readonly string[] }> = {};
