import type { ParsedFile } from '../types';

export function isBookmarks(file: ParsedFile): boolean {
  if (file.name === 'places.sqlite') return file.format === 'sqlite';
  return /^(Account)?Bookmarks$/.test(file.name) && file.format === 'json';
}
