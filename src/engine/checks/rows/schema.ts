import * as z from 'zod';
import { bounds, ignoreCase, inFile, json } from '../fields';

const where = z
  .record(z.string(), json)
  .refine((it) => Object.keys(it).length > 0, 'name at least one column');
const rowFields = {
  ...inFile,
  table: z.string().min(1),
  ignore_case: ignoreCase,
  where_from: z
    .record(z.string(), z.strictObject({ table: z.string().min(1), where, column: z.string().min(1) }))
    .optional()
    .describe('A column must equal this column of the one row that matches in the graded database'),
};

export const ROW_CHECKS = [
  z.strictObject({ kind: z.literal('row_present'), ...rowFields, where }),
  z.strictObject({ kind: z.literal('row_absent'), ...rowFields, where }),
  z.strictObject({ kind: z.literal('row_count'), ...rowFields, where: where.optional(), ...bounds }),
] as const;

export type RowCheck = z.infer<(typeof ROW_CHECKS)[number]>;
