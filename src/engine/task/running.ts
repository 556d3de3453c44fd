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

const packages = z.string().regex(PACKAGE_LIST, "give Debian's package names, with spaces between them");

const reader = z.strictObject({
  id: portableName,
  file: homePath,
  argv,
  stdin: z.string().max(65_536).optional(),
  output: z.enum(['json', 'lines']),
  display: z.boolean().optional(),
  packages: packages.optional().describe('What its command needs installed'),
  timeout_s: z.number().min(1).max(300).optional(),
});

const inApplication = {
  application: z.string().min(1).optional().describe("One of the task's other applications, by its name"),
};

const step = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('launch'), argv: argv.optional(), ...inApplication }),
  z.strictObject({ kind: z.literal('open'), file: homePath, ...inApplication }),
  z.strictObject({ kind: z.literal('keys'), keys: z.array(z.string().min(1)).min(1), ...inApplication }),
  z.strictObject({ kind: z.literal('command'), argv }),
  z.strictObject({ kind: z.literal('quit'), ...inApplication }),
]);

const application = z.strictObject({
  name: z.string().min(1).optional(),
  package: packages.optional(),
  launch: argv.optional(),
  window_class: z.string().min(1).optional(),
});

/** The task's fields that say how it is run. */
export const runningFields = {
  readers: z.array(reader).min(1).max(8).optional(),
  application: application.optional(),
  other_applications: z
    .array(application.required({ name: true }))
    .optional()
    .describe('Installed and opened too; by default those that the prompt names'),
  start: z.array(step).optional().describe('Run before the agent starts'),
  finish: z.array(step).optional().describe('Run before grading'),
};

export type ScreenJudgeCheck = z.infer<typeof screenJudgeCheck>;
export type Reader = z.infer<typeof reader>;
export type Step = z.infer<typeof step>;
