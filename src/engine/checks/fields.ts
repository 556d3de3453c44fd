import * as z from 'zod';
import { LENS_NAMES } from '../formats/all';
import type { Json } from '../base/json-value';

export const json: z.ZodType<Json, Json> = z.json().meta({ id: 'json' });

export const portableName = z
  .string()
  .max(63)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use lowercase letters, digits and single hyphens');

export const homePath = z.string().min(1).describe('A path under the home, such as Documents/todo.txt');

export const pointer = z.string().describe('A JSON pointer; on a list, a segment may be a selector');

export const lens = z.enum(LENS_NAMES).describe('Read the file as a person sees it');

export const tolerance = z.number().min(0).describe('How far the number found may be from the value');

/** Fields of every check. */
export const common = {
  id: z.string().min(1).max(64).optional(),
  guard: z.boolean().optional().describe('Counts toward clean rather than progress'),
  goal: z.string().min(1).optional().describe('Checks with the same text are one goal'),
};

export const inFile = { ...common, file: homePath };
export const reader = z.string().min(1).optional().describe("The id of one of the task's readers");
export const ignoreCase = z.boolean().optional();
export const inView = {
  ...inFile,
  lens: lens.optional(),
  reader,
  selector_from: z
    .record(z.string(), pointer)
    .optional()
    .describe('A selector value spelled $NAME is read from the graded file at this pointer'),
};
const count = z.int().min(0).optional();
export const bounds = { equals: count, at_least: count, at_most: count };
/** How a found value is compared with the wanted one, beyond JSON equality. */
export const matchFields = {
  tolerance: tolerance.optional(),
  ignore_case: ignoreCase,
  match: z
    .enum(['day', 'properties', 'contains', 'items', 'colour'])
    .optional()
    .describe(
      'day: a date or time on this day (YYYY-MM-DD); properties: a CSS-like list holding these; contains: a text holding this; items: a list such as "a; b" with these items in any order; colour: a #rrggbb of this family, such as "dark green"',
    ),
};

export const anyName = z
  .boolean()
  .optional()
  .describe('Any one new file of this type in this folder will do');
