import * as z from 'zod';
import { common, homePath, json, lens, pointer, tolerance } from '../checks/fields';

const seedPlace = { file: homePath, lens: lens.optional(), pointer };

export const answerCheck = z.strictObject({
  kind: z.literal('answer'),
  ...common,
  type: z.enum(['number', 'text', 'yes_no', 'date', 'time', 'duration', 'choice']),
  value: json.optional(),
  value_from: z.strictObject(seedPlace).optional().describe('Read the right answer from the seed'),
  count_from: z
    .strictObject({ ...seedPlace, matching: z.string().optional() })
    .optional()
    .describe('The right answer is how many members this list has in the seed'),
  field: z.string().min(1).optional().describe('The reply is a JSON object; grade this field of it'),
  tolerance: tolerance.optional().describe('How far off the reply may be; minutes for a time or a duration'),
  synonyms: z.array(z.string().min(1)).optional().describe('Other right wordings'),
  choices: z.array(z.string().min(1)).min(2).optional().describe('Every option, the right one among them'),
});

export type AnswerCheck = z.infer<typeof answerCheck>;
