import { ABSENT, type FileState, type Home } from '../base/home';
import type { Json } from '../base/json-value';
import { viewHome } from '../capture/home-views';
import { encodeText, splitLines } from '../formats/text/decode';
import type { ParsedFile, TextView, ZipView } from '../formats/types';
import { withEntries, writeView } from '../formats/write/write-view';
import type { GradeInput } from '../grade/types';
import { editViews } from '../pointer/edit';

/** The input with other bytes at a path, or with nothing there. */
export function withFile(input: GradeInput, path: string, bytes: Uint8Array | undefined): GradeInput {
  const { home, toolkit, edits } = input.views;
  const state: FileState = bytes ? { kind: 'file', bytes } : ABSENT;
  // A database's side files would bring its content back.
  const isReplaced = (it: string): boolean => it === path || it === `${path}-wal` || it === `${path}-journal`;
  const varied: Home = {
    paths: [...home.paths.filter((it) => !isReplaced(it)), ...(bytes ? [path] : [])].sort(),
    file: (it) => (it === path ? state : isReplaced(it) ? ABSENT : home.file(it)),
  };
  return {
    ...input,
    views: editViews(
      viewHome(varied, toolkit),
      edits.filter((edit) => edit.file !== path),
    ),
  };
}

export function bytesOfLines({ text }: ParsedFile, view: Json): Uint8Array {
  const { content, encoding, bom } = text!;
  const lineEnd = /\r\n|\n|\r/.exec(content)?.[0] ?? '\n';
  const lastEnd = splitLines(content).length === 0 || /[\r\n]$/.test(content) ? lineEnd : '';
  return encodeText((view as TextView).lines.join(lineEnd) + lastEnd, encoding, bom);
}

/** Throws when the view cannot be written in the file's format. */
export function bytesOfView(file: ParsedFile, view: Json): Uint8Array {
  if (!file.entries) return writeView(file, view);
  const stored = new Set((file.view as ZipView).entries);
  const { entries } = view as ZipView;
  if (entries.length !== stored.size) throw new Error('an entry cannot be added or removed');
  const changed = entries.filter((entry) => !stored.has(entry));
  return withEntries(
    file,
    new Map(changed.map(({ name, view }) => [name, writeView(file.entries!.get(name)!, view)])),
  );
}
