import * as z from 'zod';
import { bounds, ignoreCase, inView, json, matchFields, pointer } from '../fields';

const textFields = {
  ...inView,
  pointer,
  value: z.string(),
  normalize_whitespace: z.boolean().optional(),
  text_attribute: z.string().optional(),
  ignore_case: ignoreCase,
};

export const VALUE_CHECKS = [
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
] as const;

export type ValueCheck = z.infer<(typeof VALUE_CHECKS)[number]>;
