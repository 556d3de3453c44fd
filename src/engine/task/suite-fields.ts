import * as z from 'zod';
import { homePath, json, lens, pointer, portableName } from '../checks/fields';

export const SCOPES = ['S1', 'S2', 'S3'] as const;
const OBJECTIVES = ['operate', 'query', 'hybrid'] as const;
const COMPOSITIONS = ['atomic', 'sequential', 'transfer', 'deep_dive'] as const;
export const DIFFICULTIES = ['L1', 'L2', 'L3', 'L4'] as const;

const parameterName = z.string().regex(/^[A-Za-z_]\w*$/, 'use letters, digits and underscores');

const source = z.strictObject({
  file: homePath,
  lens: lens.optional(),
  pointer: pointer.optional().describe("A list in the file; by default a text file's lines"),
  matching: z.string().optional().describe('Only the members that match this selector'),
  table: z.string().min(1).optional().describe('In place of pointer: the rows of this SQLite table'),
});

const parameter = z.strictObject({
  values: z
    .union([z.array(json).min(1), z.record(z.string(), json)], {
      error: 'must be a list of values, or a map of shown to stored values',
    })
    .optional()
    .describe('A list of values, or a map from what the prompt shows to what the file stores'),
  min: z.number().optional(),
  max: z.number().optional(),
  step: z.number().positive().optional().describe('Between the numbers from min to max; 1 by default'),
  source: source.optional().describe("Take values from the seed's own records"),
  fields: z
    .record(parameterName, z.string())
    .optional()
    .describe("With source: a name for each field of the record, and the field's pointer or column"),
  recorded: json.optional().describe('The value used in the recording, when it cannot be found out'),
});

const setting = z.strictObject({
  file: homePath,
  pointer: pointer.optional().describe('A value in a JSON, key or XML file'),
  line: z.string().optional().describe('In place of pointer: the line of a text file to replace'),
  value: json,
});

const variant = z.strictObject({ name: portableName, set: z.array(setting).min(1) });

const metadata = z.strictObject({
  applications: z.array(z.string().min(1)),
  scope: z.enum(SCOPES).describe('One application, two, or more'),
  objective: z.enum(OBJECTIVES),
  composition: z.enum(COMPOSITIONS),
  difficulty: z.enum(DIFFICULTIES),
  max_steps: z.int().min(1).describe("The agent's step budget"),
  capabilities: z.array(z.string().min(1)),
});

/** The task's fields that make many tasks of one, and describe it within a suite. */
export const suiteFields = {
  prompts: z.array(z.string().min(1)).optional().describe('Other wordings of the prompt'),
  infeasible: z.boolean().optional().describe('Passes only when the agent declines and changes nothing'),
  parameters: z
    .record(parameterName, parameter)
    .optional()
    .describe('Each fills {NAME} in the prompt, pointers and values'),
  variants: z.array(variant).optional().describe('Further start states, made by setting values in the seed'),
  metadata: metadata.partial().optional().describe('What is left out is suggested from the change'),
};

export type Parameter = z.infer<typeof parameter>;
export type Setting = z.infer<typeof setting>;
export type Variant = z.infer<typeof variant>;
export type Metadata = z.infer<typeof metadata>;
