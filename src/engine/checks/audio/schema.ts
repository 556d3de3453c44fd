import * as z from 'zod';
import { anyName, homePath, inFile } from '../fields';

const seconds = z.number().min(0);
const tags = z.record(z.string(), z.union([z.string(), z.number()]));

export const AUDIO_CHECKS = [
  z.strictObject({
    kind: z.literal('sound_like'),
    ...inFile,
    any_name: anyName,
    from: homePath
      .optional()
      .describe("The seed's file that it is made from; the recorded result by default"),
    start: seconds.optional().describe('Seconds into that file'),
    end: seconds.optional(),
    tolerance: seconds.optional().describe('In seconds; 0.25 by default'),
    volume: z.enum(['more', 'less']).optional(),
    by: z.number().positive().optional().describe('Decibels, within 1'),
    channels: z.int().min(1).optional(),
    sample_rate: z.int().min(1).optional(),
    bitrate: z.int().min(1).optional().describe('Kilobits a second, of an MP3'),
    tags: tags.optional(),
  }),
  z.strictObject({
    kind: z.literal('tagged'),
    ...inFile,
    from: homePath.optional().describe("The seed's file, if it had another name"),
    tags: tags.optional().describe('Tags that change; "" for one that is removed'),
    cover: z.string().optional().describe('The seed\'s picture that becomes the cover; "" for none'),
  }),
] as const;

export type AudioCheck = z.infer<(typeof AUDIO_CHECKS)[number]>;
export type SoundCheck = Extract<AudioCheck, { kind: 'sound_like' }>;
export type TaggedCheck = Extract<AudioCheck, { kind: 'tagged' }>;
