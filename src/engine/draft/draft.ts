import type { Recording } from '../capture/types';
import type { Draft } from './types';

export const PLACEHOLDER_PROMPT = 'REPLACE: say what the user asks for, and name the application.';

export function draft({ application, ownedPaths, seed, end }: Recording): Draft {
  return {
    application: {
      environment: application.environment,
      title: application.title,
      window_class: application.windowClass,
    },
    owned_paths: ownedPaths,
    checkpoints: { baseline: seed.name, final: end.name },
    files: [],
    task: { name: 'change', prompt: PLACEHOLDER_PROMPT, checks: [] },
    guards: [],
    notes: [],
  };
}
