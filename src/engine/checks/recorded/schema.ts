import * as z from 'zod';
import { common, homePath, inFile, pointer } from '../fields';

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

export const RECORDED_CHECKS = [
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

export type RecordedCheck = z.infer<(typeof RECORDED_CHECKS)[number]>;
export type FreePlace = z.infer<typeof freePlace>;
