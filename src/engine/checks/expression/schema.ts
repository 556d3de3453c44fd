import * as z from 'zod';
import { inView, pointer } from '../fields';

export const EXPRESSION_CHECKS = [
  z.strictObject({
    kind: z.literal('expression'),
    ...inView,
    pointer: pointer.optional().describe('The part of the file that doc and seed stand for'),
    expression: z
      .string()
      .min(1)
      .max(4000)
      .describe('CEL that must be true. doc is the graded file, and seed the same file at the start'),
    description: z.string().min(1).describe('What it demands, in words'),
  }),
] as const;

export type ExpressionCheck = z.infer<(typeof EXPRESSION_CHECKS)[number]>;
