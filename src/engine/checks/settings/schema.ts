import * as z from 'zod';
import { inFile, json } from '../fields';

const keys = z.array(z.string().min(1));

export const SETTINGS_CHECKS = [
  z.strictObject({
    kind: z.literal('setting'),
    ...inFile,
    key: z.string().min(1).describe('As the settings lens spells it'),
    value: json.optional(),
    type: z.string().optional().describe("The value's type in dconf, such as u"),
    or_unset: z.boolean().optional().describe('The key may be missing, and so have its default'),
    any_order: z.boolean().optional().describe('Of a list'),
  }),
  z.strictObject({
    kind: z.literal('settings_unchanged'),
    ...inFile,
    apart_from: keys.optional().describe('Keys that may change'),
    new_keys: z
      .enum(['defaults', 'any'])
      .optional()
      .describe('Which keys may appear; defaults and window state by default'),
    under: keys.optional().describe('Only keys that start so count'),
  }),
] as const;

export type SettingsCheck = z.infer<(typeof SETTINGS_CHECKS)[number]>;
export type SettingCheck = Extract<SettingsCheck, { kind: 'setting' }>;
export type SettingsGuard = Extract<SettingsCheck, { kind: 'settings_unchanged' }>;
