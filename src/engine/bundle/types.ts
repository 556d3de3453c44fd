import type { Recording } from '../capture/types';
import type { Task } from '../task/schema';

export const TARGETS = ['agent-env', 'harbor', 'osworld'] as const;
export type Target = (typeof TARGETS)[number];

export const AGENT_ENV_NOTICE =
  'No installable release of agent-env runs a desktop yet. To run an agent, export for Harbor.';

export interface BundleFile {
  /** Relative to the bundle, with `/` between names. */
  path: string;
  bytes: Uint8Array;
  executable?: boolean;
}

/** The prebuilt pieces of the scripts that a bundle carries. */
export interface VerifierParts {
  /** CommonJS bodies by name, each with the names that it always requires, and the packages that it holds. */
  modules: Record<string, { code: string; imports: string[]; credits: string[] }>;
}

export interface BundleEntry {
  task: Task;
  recording: Recording;
}

export interface BundleOptions {
  parts: VerifierParts;
  target?: Target;
}
