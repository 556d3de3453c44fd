import * as z from 'zod';
import { ASPECTS, BASES } from '../../diff/rule';
import { common, homePath, inFile, pointer } from '../fields';

const freePlace = z.strictObject({
  file: homePath.describe('A file or a folder; * stands for any run of characters in a name'),
  pointer: pointer
    .optional()
    .describe('A place in the file; the segment * is any one step, and ** any number'),
  line: z.string().min(1).optional().describe('Lines of a text file that hold this text'),
  only: z.enum(ASPECTS).optional().describe('Frees no more than this at the place'),
  reason: z.string().optional(),
  basis: z.enum(BASES).optional().describe('What the rule rests on; the author by default'),
});

/** For the checks that compare with the recording. */
const authorsRules = {
  except: z.array(freePlace).optional().describe('Places that may differ'),
  watch: z.array(freePlace).optional().describe('Places that are compared even if the policy frees them'),
};

export const RECORDED_CHECKS = [
  z.strictObject({
    kind: z.literal('rest_unchanged'),
    ...common,
    files: z.array(homePath).optional().describe("What it covers; by default the capture's documents"),
    ...authorsRules,
  }),
  z.strictObject({
    kind: z.literal('as_recorded'),
    ...inFile,
    pointer: pointer.optional().describe('A place in the recorded end; the whole file by default'),
    ...authorsRules,
  }),
] as const;

export type RecordedCheck = z.infer<(typeof RECORDED_CHECKS)[number]>;
export type FreePlace = z.infer<typeof freePlace>;
