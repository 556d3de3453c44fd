import * as z from 'zod';
import { inFile } from '../fields';
import { flag, sheet, texts } from '../office-fields';

const title = z.string().min(1).optional().describe('Its text, in any case; * for any text');

export const CHART_CHECKS = [
  z.strictObject({
    kind: z.literal('chart'),
    ...inFile,
    values: texts.describe('For each series, a range such as Sales!B2:B7, or its values with commas between'),
    categories: z.string().min(1).optional().describe('A range, or the labels with commas between'),
    types: texts.optional().describe('The kinds that will do, such as column and bar; any by default'),
    title,
    x_title: title,
    y_title: title,
    with: z
      .array(z.enum(['stacked', 'legend', 'data_labels', 'trend_line']))
      .min(1)
      .optional(),
    without: z
      .array(z.enum(['stacked', 'legend', 'data_labels', 'trend_line']))
      .min(1)
      .optional(),
    sheet: sheet.optional(),
    new_sheet: flag.describe('It must be on a sheet that the seed lacks'),
    slide: z.int().min(1).optional(),
  }),
  z.strictObject({
    kind: z.literal('pivot'),
    ...inFile,
    by: texts.describe('The fields that it groups by, as rows or as columns'),
    values: z
      .array(
        z.strictObject({
          field: z.string().min(1).optional(),
          function: z.string().min(1),
          shown_as: z.string().min(1).optional(),
        }),
      )
      .min(1),
    filters: texts.optional(),
    source: z.string().min(1).optional().describe('A range that it must take in, such as Data!A1:D40'),
    sheet: sheet.optional(),
    new_sheet: flag.describe('It must be on a sheet that the seed lacks'),
  }),
] as const;

export type ChartCheck = z.infer<(typeof CHART_CHECKS)[number]>;
export type ChartCheckOf<Kind> = Extract<ChartCheck, { kind: Kind }>;
