import * as z from 'zod';
import { anyName, homePath, inFile } from '../fields';

const pixels = z.int().min(1);
const direction = z.enum(['more', 'less']).optional();

export const PICTURE_CHECKS = [
  z.strictObject({
    kind: z.literal('picture_like'),
    ...inFile,
    any_name: anyName,
    from: homePath
      .optional()
      .describe("The seed's picture that it is made from; the recorded result by default"),
    crop: z
      .strictObject({ x: z.int().min(0), y: z.int().min(0), width: pixels, height: pixels })
      .optional()
      .describe("In that picture's pixels"),
    overlap: z.number().min(0).max(1).optional().describe('How much of the crop must agree; 0.98 by default'),
    around: z
      .boolean()
      .optional()
      .describe('Any crop that keeps the middle of this one, and is not far larger'),
    flip: z.enum(['horizontal', 'vertical']).optional(),
    turn: z.literal([90, 180, 270]).optional().describe('Degrees clockwise, after any flip'),
    width: pixels.optional(),
    height: pixels.optional(),
    or_smaller: z.boolean().optional().describe('The size is an upper limit'),
    ratio: z.number().positive().optional().describe('The width of a crop over its height'),
    max_bytes: pixels.optional(),
    brightness: direction,
    contrast: direction,
    saturation: direction,
    sharpness: direction,
    by: z
      .number()
      .positive()
      .optional()
      .describe('By how many points of 100 the first of those three changes, within 30%'),
    colors: z.enum(['grey', 'inverted', 'palette']).optional(),
    cut_out: z.boolean().optional().describe('The outline of what is transparent may differ a little'),
  }),
] as const;

export type PictureCheck = z.infer<(typeof PICTURE_CHECKS)[number]>;
