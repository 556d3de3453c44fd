import type { Recording } from '../capture/types';
import type { FreePlace } from '../checks/recorded/schema';
import type { Choices } from '../task/policy';
import type { Task } from '../task/schema';
import { changesOf } from './changes';
import { wholePolicy } from './grade-state';
import { NO_LESSONS, plannerFor } from './planner';
import { learn } from './teaching/learn';
import type { FileChange, Recommendation } from './types';

export interface Drafting {
  name: string;
  prompt: string;
  choices?: Choices;
  /** Labelled attempts that are to teach nothing. */
  setAside?: readonly string[];
  /** Places that the author leaves free. */
  free?: readonly FreePlace[];
}

/** The task that grades best, from the recorded edit, the prompt, the author's answers and any labelled attempts. */
export function recommend(
  recording: Recording,
  { name, prompt, choices = {}, setAside = [], free = [] }: Drafting,
): Recommendation {
  const planner = plannerFor(recording, prompt);
  const attempts = recording.attempts.filter((it) => !setAside.includes(it.name));
  const { plan, taught, lessons } = learn(planner, attempts, { ...NO_LESSONS, choices, free: [...free] });
  const task: Task = {
    name,
    prompt,
    checks: plan.checks,
    ...(Object.keys(taught.choices).length > 0 && { choices: taught.choices }),
  };
  let changes: FileChange[] | undefined;
  return {
    task,
    edits: plan.named.map(({ sentence, file, checks }) => ({ sentence, file, checks })),
    questions: plan.questions,
    policy: wholePolicy(task, recording),
    lessons,
    // Only the page tells the change in sentences.
    get changes() {
      return (changes ??= changesOf(plan, planner));
    },
  };
}
