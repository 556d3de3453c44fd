import { latin1 } from '../../base/bytes';
import type { ParsedFile } from '../types';

const MEDIA_TYPE = /application\/vnd\.oasis\.opendocument\.([a-z]+)/;
const MAIN_TYPES = {
  xl: 'spreadsheetml.sheet',
  word: 'wordprocessingml.document',
  ppt: 'presentationml.presentation',
};

export function isWorkbook(file: ParsedFile): boolean {
  return odfKind(file) === 'spreadsheet' || isOoxml(file, 'xl') || head(file, 200).includes('<gnm:Workbook');
}

export function isTextDocument(file: ParsedFile): boolean {
  return (
    odfKind(file) === 'text' || isOoxml(file, 'word') || /<(!DOCTYPE )?abiword[\s>]/.test(head(file, 300))
  );
}

export function isSlides(file: ParsedFile): boolean {
  return ['presentation', 'graphics'].includes(odfKind(file) ?? '') || isOoxml(file, 'ppt');
}

/** `text`, `spreadsheet`, `presentation` or `graphics`, for a package or a flat file. */
export function odfKind(file: ParsedFile): string | undefined {
  const declared = file.entries
    ? file.entries.get('mimetype')?.text?.content
    : /<\w+:document\s[^>]*\w:mimetype="([^"]*)"/.exec(head(file, 8192))?.[1];
  return MEDIA_TYPE.exec(declared ?? '')?.[1];
}

/** By the main part's content type, since the part may lie anywhere. Some writers leave that out, and use the usual folder. */
function isOoxml(file: ParsedFile, folder: keyof typeof MAIN_TYPES): boolean {
  const types = file.entries?.get('[Content_Types].xml');
  if (!types) return false;
  const isMain = (name: string): boolean =>
    name.startsWith(`${folder}/`) && /^\w+\/(document\d*|workbook|presentation)\.xml$/.test(name);
  return (
    [...file.entries!.keys()].some(isMain) ||
    (types.text?.content.includes(`${MAIN_TYPES[folder]}.main+xml`) ?? false)
  );
}

function head(file: ParsedFile, length: number): string {
  return latin1(file.bytes.subarray(0, length));
}
