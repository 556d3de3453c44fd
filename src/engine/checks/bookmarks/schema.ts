import * as z from 'zod';
import { inFile } from '../fields';

const bookmark = z.strictObject({
  folder: z.string().min(1).describe('Such as Bookmarks bar/Recipes'),
  name: z.string().optional().describe('Any by default'),
  url: z.string().optional().describe('None for a folder'),
  tags: z.array(z.string()).optional(),
});

export const BOOKMARK_CHECKS = [
  z.strictObject({
    kind: z.literal('bookmarked'),
    ...inFile,
    added: z.array(bookmark).optional(),
    removed: z.array(bookmark).optional(),
  }),
  z.strictObject({
    kind: z.literal('bookmarks_unchanged'),
    ...inFile,
    added: z.array(bookmark).optional().describe('Those that may come'),
    removed: z.array(bookmark).optional().describe('Those that may go'),
  }),
] as const;

export type BookmarkCheck = z.infer<(typeof BOOKMARK_CHECKS)[number]>;
export type Entry = z.infer<typeof bookmark>;
