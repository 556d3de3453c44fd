import type { Recording } from '../capture/types';
import { PLACEHOLDER_PROMPT } from '../draft/draft';
import { changesOf } from './changes';
import { learn } from './learn';
import { Planner } from './planner';
import type { FileChange, Recommendation } from './types';

/** The task that grades best, from the recorded edit, the prompt and any labelled attempts. */
export function recommend(
  recording: Recording,
  { name, prompt }: { name: string; prompt: string },
): Recommendation {
  const planner = new Planner(recording, prompt === PLACEHOLDER_PROMPT ? '' : prompt);
  const { plan, lessons } = learn(planner);
  let changes: FileChange[] | undefined;
  return {
    task: { name, prompt, checks: plan.checks },
    lessons,
    // Only the page tells the change in sentences.
    get changes() {
      return (changes ??= changesOf(plan, planner));
    },
  };
}
