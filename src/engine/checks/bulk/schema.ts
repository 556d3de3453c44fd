import * as z from 'zod';
import { inView, json, matchFields, pointer } from '../fields';

const bulkField = z.strictObject({
  pointer: pointer.describe('From each member to the field; empty for the member itself'),
  value: json.optional().describe('What every member holds; null also accepts a missing field'),
  values: z.array(json).optional().describe('One value for each member, in order'),
  ...matchFields,
});

export const BULK_CHECKS = [
  z.strictObject({
    kind: z.literal('bulk'),
    ...inView,
    pointer: pointer.describe("A sheet's cells, a list, or one record"),
    range: z.string().optional().describe('Cells such as B2:B500, row by row'),
    matching: z.string().optional().describe('The members of the list to read; all of them by default'),
    fields: z.array(bulkField).min(1),
  }),
] as const;

export type BulkCheck = z.infer<(typeof BULK_CHECKS)[number]>;
export type BulkField = z.infer<typeof bulkField>;
