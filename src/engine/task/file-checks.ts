import * as z from 'zod';
import { common, homePath, json, lens, pointer, tolerance } from './fields';

const inFile = { ...common, file: homePath };
const reader = z.string().min(1).optional().describe("The id of one of the task's readers");
const ignoreCase = z.boolean().optional();
const inView = {
  ...inFile,
  lens: lens.optional(),
  reader,
  selector_from: z
    .record(z.string(), pointer)
    .optional()
    .describe('A selector value spelled $NAME is read from the graded file at this pointer'),
};
const count = z.int().min(0).optional();
const bounds = { equals: count, at_least: count, at_most: count };
const lines = z
  .array(z.string())
  .min(1)
  .max(100)
  .refine((list) => new Set(list).size === list.length, 'list each line once');
const lineFields = { ...inFile, reader, ignore_case: ignoreCase };
const textFields = {
  ...inView,
  pointer,
  value: z.string(),
  normalize_whitespace: z.boolean().optional(),
  text_attribute: z.string().optional(),
  ignore_case: ignoreCase,
};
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

/** How a found value is compared with the wanted one, beyond JSON equality. */
const matchFields = {
  tolerance: tolerance.optional(),
  ignore_case: ignoreCase,
  match: z
    .enum(['day', 'properties', 'contains', 'items'])
    .optional()
    .describe(
      'day: a date or time on this day (YYYY-MM-DD); properties: a CSS-like list holding these; contains: a text holding this; items: a list such as "a; b" with these items in any order',
    ),
};

const bulkField = z.strictObject({
  pointer: pointer.describe('From each member to the field; empty for the member itself'),
  value: json.optional().describe('What every member holds; null also accepts a missing field'),
  values: z.array(json).optional().describe('One value for each member, in order'),
  ...matchFields,
});

const freePlace = z.strictObject({
  file: homePath.describe('A file or a folder; * stands for any run of characters in a name'),
  pointer: pointer
    .optional()
    .describe('A place in the file; the segment * is any one step, and ** any number'),
  line: z.string().min(1).optional().describe('Lines of a text file that hold this text'),
  only: z.enum(['order', 'additions', 'layout']).optional().describe('Frees no more than this at the place'),
  reason: z.string().optional(),
});

/** For the checks that compare with the recording. */
const leeway = {
  except: z.array(freePlace).optional().describe('Places that may differ'),
  watch: z.array(freePlace).optional().describe('Places that are compared even if they look like noise'),
};

export const FILE_CHECKS = [
  z.strictObject({ kind: z.literal('file_present'), ...inFile }),
  z.strictObject({ kind: z.literal('file_absent'), ...inFile }),
  z.strictObject({ kind: z.literal('lines_present'), ...lineFields, lines }),
  z.strictObject({ kind: z.literal('lines_absent'), ...lineFields, lines }),
  z.strictObject({
    kind: z.literal('line_count'),
    ...lineFields,
    exact: z.string().optional(),
    contains: z.string().min(1).optional(),
    ...bounds,
  }),
  z.strictObject({
    kind: z.literal('value_equals'),
    ...inView,
    pointer,
    value: json.optional(),
    value_from: pointer.optional().describe('In place of value: read it from the graded file'),
    ...matchFields,
  }),
  z.strictObject({ kind: z.literal('value_absent'), ...inView, pointer }),
  z.strictObject({
    kind: z.literal('value_compare'),
    ...inView,
    pointer,
    at_least: z.number().optional(),
    at_most: z.number().optional(),
    than_seed: z.enum(['more', 'less']).optional(),
  }),
  z.strictObject({ kind: z.literal('text_equals'), ...textFields }),
  z.strictObject({ kind: z.literal('text_contains'), ...textFields }),
  z.strictObject({
    kind: z.literal('member_count'),
    ...inView,
    pointer,
    matching: z.string().optional(),
    ...bounds,
  }),
  z.strictObject({ kind: z.literal('row_present'), ...rowFields, where }),
  z.strictObject({ kind: z.literal('row_absent'), ...rowFields, where }),
  z.strictObject({ kind: z.literal('row_count'), ...rowFields, where: where.optional(), ...bounds }),
  z.strictObject({
    kind: z.literal('order'),
    ...inView,
    lines: z.array(z.string()).min(1).optional().describe('Lines of a text file, in order'),
    pointer: pointer.optional().describe('A list'),
    members: z.array(z.string()).min(1).optional().describe('Selectors of its members, in order'),
    matching: z.string().optional().describe('Only members that match this selector take up a place'),
    adjacent: z.boolean().optional(),
    first: z.boolean().optional(),
    last: z.boolean().optional(),
  }),
  z.strictObject({
    kind: z.literal('bulk'),
    ...inView,
    pointer: pointer.describe("A sheet's cells, a list, or one record"),
    range: z.string().optional().describe('Cells such as B2:B500, row by row'),
    matching: z.string().optional().describe('The members of the list to read; all of them by default'),
    fields: z.array(bulkField).min(1),
  }),
  z.strictObject({
    kind: z.literal('encoding'),
    ...inFile,
    encoding: z.enum(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']).optional(),
    bom: z.boolean().optional(),
    line_ends: z.enum(['lf', 'crlf', 'cr']).optional(),
  }),
  z.strictObject({
    kind: z.literal('rest_unchanged'),
    ...common,
    files: z.array(homePath).optional().describe("What it covers; by default the capture's documents"),
    ...leeway,
  }),
  z.strictObject({
    kind: z.literal('as_recorded'),
    ...inFile,
    pointer: pointer.optional().describe('A place in the recorded end; the whole file by default'),
    ...leeway,
  }),
] as const;

export type FileCheck = z.infer<(typeof FILE_CHECKS)[number]>;
export type BulkField = z.infer<typeof bulkField>;
export type FreePlace = z.infer<typeof freePlace>;
