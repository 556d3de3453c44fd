import * as z from 'zod';
import { inFile } from '../fields';

export const PRESENCE_CHECKS = [
  z.strictObject({ kind: z.literal('file_present'), ...inFile }),
  z.strictObject({ kind: z.literal('file_absent'), ...inFile }),
] as const;

export type PresenceCheck = z.infer<(typeof PRESENCE_CHECKS)[number]>;
