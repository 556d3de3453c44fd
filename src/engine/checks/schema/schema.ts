import * as z from 'zod';
import { inFile } from '../fields';

export const SCHEMA_CHECKS = [
  z.strictObject({
    kind: z.literal('schema_present'),
    ...inFile,
    sql: z
      .string()
      .regex(/^\s*create\s/i, 'write a CREATE statement')
      .describe('CREATE TABLE, INDEX, VIEW or TRIGGER, in any spelling'),
    name: z.string().min(1).optional().describe('The name that it must have; any by default'),
  }),
  z.strictObject({
    kind: z.literal('schema_absent'),
    ...inFile,
    name: z.string().min(1).describe('Of a table, an index, a view or a trigger'),
  }),
] as const;

export type SchemaCheck = z.infer<(typeof SCHEMA_CHECKS)[number]>;
