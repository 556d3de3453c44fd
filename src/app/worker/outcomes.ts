import type { Recording } from '../../engine/capture/types';
import { gradeCheck } from '../../engine/grade/grade';
import { undecided } from '../../engine/checks/outcome';
import type { GradeInput, Outcome } from '../../engine/grade/types';
import { whyMalformed } from '../../engine/prove/malformed';
import { gradeInputFor } from '../../engine/recommend/grade-state';
import { recordingFor } from '../../engine/task/recording-for';
import type { Check, Task } from '../../engine/task/schema';

const KEPT_OUTCOMES = 200;

export interface LiveResult {
  seed: Outcome;
  end: Outcome;
}

const kept = new WeakMap<GradeInput, Map<string, Outcome>>();

/** A keystroke changes one check, so the others are not graded again. */
export function keptOutcome(check: Check, input: GradeInput): Outcome {
  const outcomes = kept.get(input) ?? kept.set(input, new Map()).get(input)!;
  const key = JSON.stringify({ ...check, id: undefined, goal: undefined, guard: undefined });
  const outcome = outcomes.get(key) ?? gradeCheck(check, input);
  outcomes.delete(key);
  outcomes.set(key, outcome);
  if (outcomes.size > KEPT_OUTCOMES) outcomes.delete(outcomes.keys().next().value!);
  return outcome;
}

/** One for each check of a task without parameters. */
export function resultsOf(task: Task, captured: Recording): LiveResult[] {
  const recording = recordingFor(task, captured);
  const seed = gradeInputFor(task, recording, recording.shippedSeed);
  const end = gradeInputFor(task, recording, recording.end);
  return task.checks.map((check) => {
    const fault = whyMalformed(check);
    if (fault) return { seed: undecided(fault), end: undecided(fault) };
    return { seed: keptOutcome(check, seed), end: keptOutcome(check, end) };
  });
}
