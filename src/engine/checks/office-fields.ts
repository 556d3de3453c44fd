import * as z from 'zod';
import { json } from './fields';

export const sheet = z.string().min(1).describe("The sheet's name");

const RANGE = String.raw`[A-Z]{1,3}[1-9]\d{0,6}(:[A-Z]{1,3}[1-9]\d{0,6})?`;
export const range = z.string().regex(new RegExp(`^${RANGE}$`), 'write a range such as B2:B9');
export const ranges = z.string().regex(new RegExp(`^${RANGE}( ${RANGE})*$`), 'write ranges such as B2:B9 D4');

export const flag = z.boolean().optional();
export const texts = z.array(z.string().min(1)).min(1);

export const look = z
  .record(z.string(), json)
  .refine((it) => Object.keys(it).length > 0, 'name at least one field')
  .describe(
    'Fields of the lens, each with a value, or false, "any", "larger", "smaller" or a colour in words',
  );

export const free = texts.optional().describe('Fields that may vary on what the recording restyled');

export const slides = z
  .array(z.int().min(1))
  .min(1)
  .optional()
  .describe('On each of these slides, counted from 1');

export const between = {
  after: z.string().min(1).optional().describe('Somewhere after the paragraph that opens with this text'),
  before: z.string().min(1).optional().describe('Somewhere before the paragraph that opens with this text'),
};

const cell = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const tableFields = {
  rows: z.array(z.array(cell).min(1)).min(1).describe('Each label with its values, in any order'),
  headings: z.array(z.string()).optional().describe('Above the columns'),
  own_words: texts.optional().describe('The headings and labels that may be worded otherwise'),
  ordered_by: z
    .int()
    .min(1)
    .optional()
    .describe('The values of this column, counted from 1, come in the order given'),
};
