import * as z from 'zod';
import { common, homePath, inFile } from '../fields';

const files = z.array(homePath).min(1);

export const FILE_TREE_CHECKS = [
  z.strictObject({
    kind: z.literal('files_moved'),
    ...common,
    moves: z.record(homePath, homePath).describe("Each new path, with the seed's path whose content it has"),
    any_name: z.boolean().optional().describe('The one folder that they go into may have any new name'),
    copied: z.boolean().optional().describe('The originals stay'),
  }),
  z.strictObject({ kind: z.literal('files_deleted'), ...common, files }),
  z.strictObject({ kind: z.literal('folder_present'), ...inFile }),
  z.strictObject({ kind: z.literal('folder_absent'), ...inFile }),
  z.strictObject({ kind: z.literal('no_other_files'), ...inFile }),
  z.strictObject({
    kind: z.literal('file_mode'),
    ...common,
    files,
    mode: z
      .string()
      .regex(
        /^([0-7]{3}|[ugo]*[+-][rwx]+(,[ugo]*[+-][rwx]+)*)$/,
        'write a mode as chmod does: 644, u+x or go-w',
      )
      .describe('As chmod spells it: 644, or the bits that are set and cleared, as u+x,go-w'),
  }),
  z.strictObject({
    kind: z.literal('link'),
    ...inFile,
    target: homePath.describe('The path under the home that it leads to'),
  }),
] as const;

export type FileTreeCheck = z.infer<(typeof FILE_TREE_CHECKS)[number]>;
export type FileTreeCheckOf<Kind> = Extract<FileTreeCheck, { kind: Kind }>;
