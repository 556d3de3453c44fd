import type { Recording } from '../capture/types';
import { PLACEHOLDER_PROMPT } from '../draft/draft';
import type { Choices } from '../task/policy';
import { changesOf } from './changes';
import { learn } from './learn';
import { Planner } from './planner';
import type { FileChange, Recommendation } from './types';

/** The task that grades best, from the recorded edit, the prompt and any labelled attempts. */
export function recommend(
  recording: Recording,
  { name, prompt, choices }: { name: string; prompt: string; choices?: Choices },
): Recommendation {
  const planner = new Planner(recording, prompt === PLACEHOLDER_PROMPT ? '' : prompt, choices ?? {});
  const { plan, lessons } = learn(planner);
  let changes: FileChange[] | undefined;
  return {
    task: {
      name,
      prompt,
      checks: plan.checks,
      ...(choices && Object.keys(choices).length > 0 && { choices }),
    },
    edits: plan.named.map(({ sentence, file, checks }) => ({ sentence, file, checks })),
    questions: plan.questions,
    policy: plan.named.flatMap((it) => it.rules),
    lessons,
    // Only the page tells the change in sentences.
    get changes() {
      return (changes ??= changesOf(plan, planner));
    },
  };
}
