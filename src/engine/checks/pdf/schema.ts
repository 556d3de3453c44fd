import * as z from 'zod';
import { anyName, homePath, inFile } from '../fields';

const annotation = z.strictObject({
  page: z.int().min(1),
  type: z.string().optional().describe('Such as highlight, text or freetext'),
  text: z.string().optional().describe('Words that it holds'),
  on: z.string().optional().describe('The words that it marks'),
});

export const PDF_CHECKS = [
  z.strictObject({
    kind: z.literal('pdf_pages'),
    ...inFile,
    any_name: anyName,
    pages: z
      .array(
        z.strictObject({
          from: homePath.describe('A PDF of the seed'),
          pages: z
            .string()
            .regex(/^\d+(-\d+)?(, ?\d+(-\d+)?)*$/, 'write pages as 1-3,5')
            .optional()
            .describe('Such as 1-3,5; all by default'),
          turn: z.literal([90, 180, 270]).optional().describe('Degrees clockwise'),
        }),
      )
      .min(1),
    fields: z
      .record(z.string(), z.string())
      .optional()
      .describe('Form fields that change; "" for one that is cleared'),
    annotations: z.array(annotation).optional().describe('Annotations that are added'),
    title: z.string().optional(),
    author: z.string().optional(),
  }),
  z.strictObject({
    kind: z.literal('pdf_like'),
    ...inFile,
    any_name: anyName,
    from: homePath.optional().describe('The document that it is exported from'),
    any_layout: z.boolean().optional().describe('The number of pages and their orientation may differ'),
    same_paper: z.boolean().optional(),
    title: z.string().optional(),
  }),
] as const;

export type PdfCheck = z.infer<(typeof PDF_CHECKS)[number]>;
export type PdfPagesCheck = Extract<PdfCheck, { kind: 'pdf_pages' }>;
export type PdfLikeCheck = Extract<PdfCheck, { kind: 'pdf_like' }>;
