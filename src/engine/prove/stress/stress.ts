import type { Recording } from '../../capture/types';
import { grade, gradeCheck } from '../../grade/grade';
import { referenceOf } from '../../grade/reference';
import type { GradeInput, Outcome, Verdict } from '../../grade/types';
import { gradeInputFor } from '../../recommend/grade-state';
import { recordingFor } from '../../task/recording-for';
import { MAX_CHECKS, type Check, type Task } from '../../task/schema';
import { trialsOf } from '../../vary/trials';
import type { Trial } from '../../vary/types';
import type { StressReport, Variation } from '../types';
import { Excuses } from './excuses';
import { looserTasks } from './looser';
import { stricterTasks } from './stricter';
import type { Fix } from './task-edits';

/** A state whose right verdict is known. */
interface Known {
  input: GradeInput;
  passes: boolean;
}

/** Grades wrong and harmless variations of the recorded end. There are none while the end itself fails. */
export function stress(task: Task, captured: Recording): StressReport {
  const recording = recordingFor(task, captured);
  const verdictOf = cachedGrader();
  const holds = (it: Task, { input, passes }: Known): boolean =>
    verdictOf(it, input).verdict === (passes ? 'pass' : 'fail');
  const end = gradeInputFor(task, recording, recording.end);
  if (!holds(task, { input: end, passes: true })) return { variations: [] };
  const attempts = recording.attempts
    .filter(({ name }) => !task.set_aside?.includes(name))
    .map((attempt) => ({
      input: gradeInputFor(task, recording, attempt),
      passes: attempt.label === 'right',
    }));
  const excuses = new Excuses(task, recording, verdictOf);
  const made = trialsOf({ task, reference: referenceOf(recording), end }).map((trial) => ({
    ...trial,
    passes: trial.label === 'harmless',
  }));
  // State may repeat a value of the prompt, as a selection does. The value is checked if a slip in it fails somewhere.
  const checked = new Set(made.filter((it) => holds(task, it)).map((it) => it.asked));
  const judged = made.flatMap((trial) => {
    if (holds(task, trial)) return { trial, excuse: undefined };
    if (trial.question !== undefined) {
      const question = excuses.questionFor(trial.question);
      return question ? { trial, excuse: { question } } : [];
    }
    const freedBy = trial.passes
      ? undefined
      : excuses.ruleFor(trial, trial.asked !== undefined && !checked.has(trial.asked));
    return { trial, excuse: freedBy && { freedBy } };
  });
  const trials = judged.filter((it) => !it.excuse && it.trial.question === undefined).map((it) => it.trial);
  const seed = { input: gradeInputFor(task, recording, recording.shippedSeed), passes: false };
  const known: Known[] = [{ input: end, passes: true }, seed, ...attempts, ...trials];

  const isFree = (it: Known | (Trial & Known)): boolean =>
    'code' in it && !it.passes && !!excuses.ruleFor(it, it.asked !== undefined);

  // A fix must cure the surprise, and get wrong nothing that the task gets right.
  const fixFor = (trial: Trial & Known, verdict: Verdict): Fix | undefined => {
    const failing = task.checks.filter((_, index) => !verdict.checks[index]?.passed);
    for (const fix of trial.passes
      ? looserTasks(task, trial, failing)
      : stricterTasks(task, trial, excuses.namedChecks)) {
      const isBetter = fix.task.checks.length <= MAX_CHECKS && holds(fix.task, trial);
      if (isBetter && known.every((it) => !holds(task, it) || holds(fix.task, it) || isFree(it))) return fix;
    }
    return undefined;
  };
  const variations = judged.map(({ trial, excuse }): Variation => {
    const { code, title, label, input } = trial;
    const verdict = verdictOf(task, input);
    const surprise = !excuse && !holds(task, trial);
    const fix = surprise ? fixFor(trial, verdict) : undefined;
    return { code, title, label, verdict, surprise, ...excuse, ...(fix && { fix }) };
  });
  return { variations };
}

/** Tasks that differ by one check share the outcomes of the rest. A screen cannot be varied, so its judge is taken to agree. */
function cachedGrader(): (task: Task, input: GradeInput) => Verdict {
  const outcomes = new Map<GradeInput, Map<string, Outcome>>();
  const outcomeOf = (check: Check, input: GradeInput): Outcome => {
    if (check.kind === 'screen_judge') return { passed: true };
    const known = outcomes.get(input) ?? outcomes.set(input, new Map()).get(input)!;
    const key = JSON.stringify(check);
    return known.get(key) ?? known.set(key, gradeCheck(check, input)).get(key)!;
  };
  return (task, input) => grade(task, input, outcomeOf);
}
