import * as z from 'zod';

/** The task's fields that make many tasks of one, and describe it within a suite. */
export const suiteFields = {
  prompts: z.array(z.string().min(1)).optional().describe('Other wordings of the prompt'),
  infeasible: z.boolean().optional().describe('Passes only when the agent declines and changes nothing'),
};
