import * as z from 'zod';
import { inView, pointer } from '../fields';

export const ORDER_CHECKS = [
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
] as const;

export type OrderCheck = z.infer<(typeof ORDER_CHECKS)[number]>;
