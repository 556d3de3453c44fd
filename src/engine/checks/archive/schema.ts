import * as z from 'zod';
import { anyName, homePath, inFile } from '../fields';

export const ARCHIVE_CHECKS = [
  z.strictObject({
    kind: z.literal('packed'),
    ...inFile,
    any_name: anyName,
    entries: z
      .record(z.string().min(1), homePath)
      .describe("Each entry's name, with the seed's file that it holds"),
    any_folder: z.boolean().optional().describe('The entries may lie in any one folder, or in none'),
  }),
  z.strictObject({
    kind: z.literal('unpacked'),
    ...inFile,
    to: z.string().describe('The folder that its files are put in'),
    strip: z.string().optional().describe('A folder of the archive whose name is left out'),
    only: z.array(z.string()).min(1).optional().describe('Some of its entries; all by default'),
  }),
] as const;

export type ArchiveCheck = z.infer<(typeof ARCHIVE_CHECKS)[number]>;
export type ArchiveCheckOf<Kind> = Extract<ArchiveCheck, { kind: Kind }>;
