import * as z from 'zod';
import { common, homePath, portableName } from '../checks/fields';
import { PACKAGE_LIST } from './packages';

const argv = z
  .array(z.string().min(1))
  .min(1)
  .max(64)
  .describe('A program and its arguments; no shell is used');

export const screenJudgeCheck = z.strictObject({
  kind: z.literal('screen_judge'),
  ...common,
  question: z.string().min(1).max(2000),
});

const reader = z.strictObject({
  id: portableName,
  file: homePath,
  argv,
  stdin: z.string().max(65_536).optional(),
  output: z.enum(['json', 'lines']),
  display: z.boolean().optional(),
  timeout_s: z.number().min(1).max(300).optional(),
});

const step = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('launch'), argv: argv.optional() }),
  z.strictObject({ kind: z.literal('open'), file: homePath }),
  z.strictObject({ kind: z.literal('keys'), keys: z.array(z.string().min(1)).min(1) }),
  z.strictObject({ kind: z.literal('command'), argv }),
  z.strictObject({ kind: z.literal('quit') }),
]);

const application = z.strictObject({
  name: z.string().min(1).optional(),
  package: z.string().regex(PACKAGE_LIST, "give Debian's package names, with spaces between them").optional(),
  launch: argv.optional(),
  window_class: z.string().min(1).optional(),
});

/** The task's fields that say how it is run. */
export const runningFields = {
  readers: z.array(reader).min(1).max(8).optional(),
  application: application.optional(),
  start: z.array(step).optional().describe('Run before the agent starts'),
  finish: z.array(step).optional().describe('Run before grading'),
};

export type ScreenJudgeCheck = z.infer<typeof screenJudgeCheck>;
export type Reader = z.infer<typeof reader>;
export type Step = z.infer<typeof step>;
