import type { ParsedFile } from './types';

/** In lower case, and without the ending of a wrapper such as `.gz`. */
export function extensionOf(file: ParsedFile): string {
  const name = file.compression ? file.name.replace(/\.(gz|xz|bz2|zst|z)$/i, '') : file.name;
  return /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function textOf(file: ParsedFile): string {
  if (file.text) return file.text.content;
  throw new Error(`${file.name} cannot be read: ${file.viewError ?? 'it is not text'}`);
}
