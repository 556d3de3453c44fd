import * as z from 'zod';
import { bounds, ignoreCase, inFile, reader } from '../fields';

const lines = z
  .array(z.string())
  .min(1)
  .max(100)
  .refine((list) => new Set(list).size === list.length, 'list each line once');
const lineFields = { ...inFile, reader, ignore_case: ignoreCase };

export const LINE_CHECKS = [
  z.strictObject({ kind: z.literal('lines_present'), ...lineFields, lines }),
  z.strictObject({ kind: z.literal('lines_absent'), ...lineFields, lines }),
  z.strictObject({
    kind: z.literal('line_count'),
    ...lineFields,
    exact: z.string().optional(),
    contains: z.string().optional(),
    ...bounds,
  }),
  z.strictObject({
    kind: z.literal('encoding'),
    ...inFile,
    encoding: z.enum(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']).optional(),
    bom: z.boolean().optional(),
    line_ends: z.enum(['lf', 'crlf', 'cr']).optional(),
  }),
] as const;

export type LineCheck = z.infer<(typeof LINE_CHECKS)[number]>;
