import { parseFile } from '../formats/parse-file';
import type { Codecs, ParsedFile } from '../formats/types';
import type { HomeViews } from './types';

const MAX_NESTING = 3;

/** The text of each part of a file, through archives within archives. A binary part's text lies among other bytes. */
export function textsOf(views: HomeViews, path: string): string[] {
  const file = views.parsed(path);
  return file ? textsIn(file, views.toolkit, 0) : [];
}

function textsIn(file: ParsedFile, codecs: Codecs, depth: number): string[] {
  if (file.text) return [file.text.content];
  if (!file.entries || depth === MAX_NESTING) return [new TextDecoder().decode(file.bytes)];
  return [...file.entries.values()].flatMap((entry) =>
    textsIn(entry.text ? entry : parseFile(entry.name, entry.bytes, codecs), codecs, depth + 1),
  );
}
