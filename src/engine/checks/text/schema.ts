import * as z from 'zod';
import { REGIONS } from '../../formats/slides/regions';
import { ignoreCase, inFile } from '../fields';
import { between, flag, free, look, slides, tableFields, texts } from '../office-fields';

const part = z
  .enum(['body', 'header', 'footer', 'header or footer', 'footnote', 'comment', 'notes'])
  .optional();

export const TEXT_CHECKS = [
  z.strictObject({
    kind: z.literal('text_look'),
    ...inFile,
    look,
    of: z
      .enum([
        'all text',
        'titles',
        'text below titles',
        'headings',
        'running text',
        'tables',
        'table headings',
        'headers',
        'footers',
      ])
      .optional(),
    slides,
    paragraphs: texts.optional().describe('Those that open with these texts'),
    texts: texts.optional().describe('These words, wherever they occur'),
  }),
  z.strictObject({ kind: z.literal('text_look_kept'), ...inFile, free }),
  z.strictObject({
    kind: z.literal('new_text'),
    ...inFile,
    in: part.describe('The body by default'),
    slides,
    ...between,
    regions: z.array(z.enum(REGIONS)).min(1).optional().describe('Where on the slide its box lies'),
    title: z.string().min(1).optional().describe("The slide's title; * for any"),
    says: texts.optional().describe('Phrases that it holds, whatever the spaces and the closing punctuation'),
    whole: flag.describe("Reads all the slide's text, old or new, in any order"),
    ignore_case: ignoreCase,
    exactly: flag.describe('It holds nothing but its title and phrases, in their order'),
    words: texts.optional().describe('Words that it holds, in any form'),
    some_words: texts.optional().describe('Words of which it holds at least half'),
    on: z
      .string()
      .min(1)
      .optional()
      .describe('A comment is on the paragraph, or a footnote in the sentence, that opens with this text'),
  }),
  z.strictObject({ kind: z.literal('new_table'), ...inFile, ...tableFields, slides, ...between }),
  z.strictObject({
    kind: z.literal('placed'),
    ...inFile,
    shape: z.string().min(1).describe('A selector such as [kind=image] or [text=Sale]'),
    slides,
    ...between,
    regions: z.array(z.enum(REGIONS)).min(1).optional(),
    proportions: z.number().positive().optional().describe('Its width divided by its height'),
    size: z.enum(['larger', 'smaller', 'same']).optional().describe('Than in the seed'),
    width: z.number().positive().optional().describe('Centimetres'),
    height: z.number().positive().optional().describe('Centimetres'),
    clear_of_text: flag.describe('It lies over no text, and under none'),
  }),
] as const;

export type TextCheck = z.infer<(typeof TEXT_CHECKS)[number]>;
export type TextCheckOf<Kind> = Extract<TextCheck, { kind: Kind }>;
