import * as z from 'zod';
import { inFile } from '../fields';
import { flag, range, sheet, texts } from '../office-fields';

export const TABLE_ROW_CHECKS = [
  z.strictObject({
    kind: z.literal('table_rows'),
    ...inFile,
    sheet: sheet.optional().describe("The sheet's name; the first by default"),
    range: range.describe("The table's rows in the recorded end, without its headings"),
    columns: texts
      .optional()
      .describe('The headings of the columns to compare; new columns may stand among them'),
    sorted_by: z
      .array(
        z.strictObject({ column: z.string().min(1).describe('A heading or a letter'), descending: flag }),
      )
      .min(1)
      .optional()
      .describe('Ties may come in any order'),
    one_per: texts.optional().describe("Of the seed's rows that agree in these columns, any one may be kept"),
    any_order: flag,
    new_rows: z
      .array(z.int().min(1))
      .min(1)
      .optional()
      .describe('Their texts may say more, and formulas may be written anew around them'),
  }),
] as const;

export type TableRowsCheck = z.infer<(typeof TABLE_ROW_CHECKS)[number]>;
