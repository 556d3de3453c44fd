import { latin1 } from '../../base/bytes';
import type { ParsedFile } from '../types';

const MEDIA_TYPE = /application\/vnd\.oasis\.opendocument\.([a-z]+)/;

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
    : /<office:document\s[^>]*office:mimetype="([^"]*)"/.exec(head(file, 8192))?.[1];
  return MEDIA_TYPE.exec(declared ?? '')?.[1];
}

/** `folder` is where the format keeps its parts: `word`, `xl` or `ppt`. */
function isOoxml(file: ParsedFile, folder: string): boolean {
  if (!file.entries?.has('[Content_Types].xml')) return false;
  return [...file.entries.keys()].some(
    (name) => name.startsWith(`${folder}/`) && /^\w+\/(document\d*|workbook|presentation)\.xml$/.test(name),
  );
}

function head(file: ParsedFile, length: number): string {
  return latin1(file.bytes.subarray(0, length));
}
