import type { Recording } from '../capture/types';
import { draft } from '../draft/draft';
import { MAX_CHECKS } from '../task/schema';
import type { Recommendation } from './types';

export function recommend(
  recording: Recording,
  { name, prompt }: { name: string; prompt: string },
): Recommendation {
  const { task, guards } = draft(recording);
  const checks = [...task.checks, ...guards].slice(0, MAX_CHECKS);
  return { task: { name, prompt, checks }, changes: [], lessons: [] };
}
