import * as z from 'zod';
import { inFile, json, tolerance } from '../fields';
import { flag, free, look, range, ranges, sheet, tableFields, texts } from '../office-fields';

const live = flag.describe('It must still be right when the cells that it depends on are changed');

export const CELL_CHECKS = [
  z.strictObject({
    kind: z.literal('computed'),
    ...inFile,
    sheet,
    range,
    formula: z
      .string()
      .min(2)
      .optional()
      .describe("The first cell's formula, filled through the range; by default the recording's"),
    values: z.array(json).optional().describe('In place of a formula: each result, row by row'),
    live,
    tolerance: tolerance.optional(),
    heading: z.string().min(1).optional().describe("The column's heading"),
    any_column: flag.describe('It may be any new column of the table'),
    any_row: z
      .string()
      .regex(/^\d+:\d+$/, 'write rows such as 41:43')
      .optional()
      .describe('It may start in any of these rows'),
  }),
  z.strictObject({
    kind: z.literal('summary'),
    ...inFile,
    ...tableFields,
    rows: tableFields.rows.optional(),
    like: z
      .string()
      .min(1)
      .optional()
      .describe("The recording's rows, such as Summary!A2:B6, in place of rows or for live"),
    sheet: sheet.optional(),
    new_sheet: flag.describe('It must be on a sheet that the seed lacks'),
    heading_look: look.optional(),
    value_look: look.optional().describe('Of the numbers in its last column'),
    title: z.string().min(1).optional().describe('A text that must stand with it'),
    live,
    tolerance: tolerance.optional(),
  }),
  z.strictObject({
    kind: z.literal('cell_look'),
    ...inFile,
    sheet,
    range: ranges.optional().describe('By default the cells to which the recording gave this look'),
    look,
    live,
  }),
  z.strictObject({
    kind: z.literal('cell_look_kept'),
    ...inFile,
    free,
    tidying: flag.describe('Headings may gain a look, and cells an alignment'),
  }),
  z.strictObject({
    kind: z.literal('validation'),
    ...inFile,
    sheet,
    range: ranges,
    choices: texts.optional().describe('What its drop-down offers, in any order'),
    type: z.enum(['whole', 'decimal', 'date', 'time', 'text length']).optional(),
    at_least: z.number().optional(),
    at_most: z.number().optional(),
    refuses_others: flag,
  }),
  z.strictObject({ kind: z.literal('formula_results'), ...inFile }),
] as const;

export type CellCheck = z.infer<(typeof CELL_CHECKS)[number]>;
export type CellCheckOf<Kind> = Extract<CellCheck, { kind: Kind }>;
