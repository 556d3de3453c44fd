// For tests alone: grades a recorded case's attempts with the task recommended without them.
import type { Recording } from '../capture/types';
import { grade } from '../grade/grade';
import type { Verdict } from '../grade/types';
import { gradeInputFor } from '../prove/grade-state';
import { prove } from '../prove/prove';
import type { Task } from '../task/schema';
import { recommend } from './recommend';

export interface Graded {
  task: Task;
  lessons: string[];
  refusals: string[];
  verdicts: Record<string, Verdict>;
  /** The attempts whose verdict is not their label. */
  misses: string[];
}

export function gradeAttempts(recording: Recording, prompt: string, teach: readonly string[] = []): Graded {
  const taught = { ...recording, attempts: recording.attempts.filter(({ name }) => teach.includes(name)) };
  const { task, lessons } = recommend(taught, { name: 'task', prompt });
  const refusals = prove(task, taught).refusals.map(({ message }) => message);
  const graded = recording.attempts.map((attempt) => ({
    attempt,
    verdict: grade(task, gradeInputFor(task, taught, attempt)),
  }));
  return {
    task,
    lessons,
    refusals,
    verdicts: Object.fromEntries(graded.map(({ attempt, verdict }) => [attempt.name, verdict])),
    misses: graded
      .filter(({ attempt, verdict }) => verdict.verdict !== (attempt.label === 'right' ? 'pass' : 'fail'))
      .map(({ attempt }) => attempt.name),
  };
}
