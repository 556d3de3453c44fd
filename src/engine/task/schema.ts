import * as z from 'zod';
import { ROLES } from '../capture/types';
import { answerCheck, type AnswerCheck } from './answer-check';
import { common, homePath, portableName } from '../checks/fields';
import { FILE_CHECKS, type FileCheck } from '../checks/schemas';
import { runningFields, screenJudgeCheck, type ScreenJudgeCheck } from './running';
import { suiteFields } from './suite-fields';

export const TASK_VERSION = 1;
export const MAX_CHECKS = 32;

const SINGLE_CHECKS = [...FILE_CHECKS, screenJudgeCheck, answerCheck] as const;
const singleCheck = z.discriminatedUnion('kind', SINGLE_CHECKS).meta({ id: 'check' });

const anyOfCheck = z.strictObject({
  kind: z.literal('any_of'),
  ...common,
  options: z.array(z.array(singleCheck).min(1).max(MAX_CHECKS)).min(1).max(MAX_CHECKS),
});

export const checkSchema = z.discriminatedUnion('kind', [singleCheck, anyOfCheck]);

export const taskSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(TASK_VERSION).optional(),
    name: portableName,
    prompt: z.string().min(1),
    checks: z.array(checkSchema).max(MAX_CHECKS),
    choices: z
      .record(z.string(), z.string())
      .optional()
      .describe("The author's answers: an option's id by its question's id"),
    set_aside: z.array(z.string()).optional().describe('Labelled attempts that the task need not agree with'),
    leave_out: z.array(homePath).optional().describe('Owned files that do not ship in the seed'),
    own: z
      .array(homePath)
      .optional()
      .describe('Further files and folders that ship, with all that they hold'),
    roles: z.record(homePath, z.enum(ROLES)).optional().describe("Corrections to files' roles"),
    allow_secrets: z
      .array(homePath)
      .optional()
      .describe('Files that ship although they seem to hold a secret'),
    ...runningFields,
    ...suiteFields,
  })
  .refine((task) => task.checks.length > 0 || task.infeasible, {
    path: ['checks'],
    error: 'needs at least one check',
  })
  .meta({
    if: { properties: { infeasible: { const: true } }, required: ['infeasible'] },
    else: { properties: { checks: { minItems: 1 } }, required: ['checks'] },
  });

type AnyOfCheck = z.infer<typeof anyOfCheck>;
export type SingleCheck = FileCheck | ScreenJudgeCheck | AnswerCheck;
export type Check = SingleCheck | AnyOfCheck;
export type CheckOf<Kind extends Check['kind']> = Extract<Check, { kind: Kind }>;
export type Task = z.infer<typeof taskSchema>;
