import { isUnder, sameBytes } from '../base/home';
import type { HomeViews } from '../capture/types';
import type { RecordedCheck } from './recorded/schema';
import type { Reference } from './types';

/** An entry of `files` may be a folder, which stands for the documents in it. */
export function coveredFiles(check: RecordedCheck, { documents }: Reference): string[] {
  const files = check.kind === 'as_recorded' ? [check.file] : check.files;
  const expanded = files?.flatMap((path) => {
    const inside = documents.filter((document) => isUnder(document, path));
    return inside.length > 0 ? inside : [path];
  });
  return [...new Set(expanded ?? documents)];
}

export function withSideFiles(files: readonly string[]): string[] {
  return [...new Set(files.flatMap((file) => [file, `${file}-wal`, `${file}-journal`]))];
}

export function sameFile(a: HomeViews, b: HomeViews, path: string): boolean {
  if ([a, b].some(({ edits }) => edits.some((edit) => edit.file === path))) return false;
  return withSideFiles([path]).every((file) => {
    const [first, second] = [a.home.file(file), b.home.file(file)];
    if (first.kind === 'absent' || second.kind === 'absent') return first.kind === second.kind;
    return first.kind === 'file' && second.kind === 'file' && sameBytes(first.bytes, second.bytes);
  });
}
