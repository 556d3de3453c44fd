import type { Recording } from '../../capture/types';
import { grade, gradeCheck } from '../../grade/grade';
import { sameFile } from '../../checks/recorded/recorded-files';
import { referenceOf } from '../../grade/reference';
import type { GradeInput, Outcome, Verdict } from '../../grade/types';
import { singleChecks } from '../../task/checks';
import { recordingFor } from '../../task/recording-for';
import { MAX_CHECKS, type Check, type Task } from '../../task/schema';
import { gradeInputFor } from '../../recommend/grade-state';
import type { StressReport, Variation } from '../types';
import { harmlessVariations } from './harmless';
import { looserTasks } from './looser';
import { replyVariations } from './replies';
import { stricterTasks } from './stricter';
import { Subject, type Setting } from './subject';
import type { Fix } from './task-edits';
import type { Trial } from './types';
import { wholeFileVariations } from './whole-files';
import { WrongVariations } from './wrong';

const FILES_VARIED = 4;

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
  const rightAttempts = attempts.filter((it) => it.passes).map((it) => it.input.views);
  const trials = trialsOf({ task, reference: referenceOf(recording), end, rightAttempts })
    .map((trial) => ({ ...trial, passes: trial.label === 'harmless' }))
    .filter((trial) => !trial.mayPass || holds(task, trial));
  const seed = { input: gradeInputFor(task, recording, recording.shippedSeed), passes: false };
  const known: Known[] = [{ input: end, passes: true }, seed, ...attempts, ...trials];

  // A fix must cure the surprise, and get wrong nothing that the task gets right.
  const fixFor = (trial: Trial & Known, verdict: Verdict): Fix | undefined => {
    const failing = task.checks.filter((_, index) => !verdict.checks[index]?.passed);
    for (const fix of trial.passes ? looserTasks(task, trial, failing) : stricterTasks(task, trial)) {
      const isBetter = fix.task.checks.length <= MAX_CHECKS && holds(fix.task, trial);
      if (isBetter && known.every((it) => !holds(task, it) || holds(fix.task, it))) return fix;
    }
    return undefined;
  };
  const variations = trials.map((trial): Variation => {
    const { code, title, label, input } = trial;
    const verdict = verdictOf(task, input);
    const surprise = !holds(task, trial);
    const fix = surprise ? fixFor(trial, verdict) : undefined;
    return { code, title, label, verdict, surprise, ...(fix && { fix }) };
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

function trialsOf(setting: Setting): Trial[] {
  const { task, reference } = setting;
  const named = singleChecks(task.checks).flatMap((check) => ('file' in check ? [check.file] : []));
  // A reader cannot be run on a variation, so its file is left as recorded.
  const files = [...new Set([...named, ...reference.documents])].filter(
    (file) => !task.readers?.some((it) => it.file === file),
  );
  const isSame = (file: string): boolean => sameFile(reference.seed, reference.end, file);
  const changed = files.filter((file) => !isSame(file)).slice(0, FILES_VARIED);
  const subjects = new Map(changed.map((file) => [file, Subject.of(file, setting)]));
  // A file in which only noise changed is no part of the edit.
  const edited = changed.filter((file) => subjects.get(file)?.edits.length !== 0 || isMade(file, setting));
  const untouched = reference.documents.find((file) => files.includes(file) && isSame(file));
  const bystander = untouched === undefined ? undefined : Subject.of(untouched, setting);
  const varied = edited.flatMap((file) => subjects.get(file) ?? []);
  const trials = [
    ...varied.flatMap((subject) => new WrongVariations(subject).all()),
    ...(bystander ? new WrongVariations(bystander).all().slice(0, 1) : []),
    ...wholeFileVariations(setting, edited, untouched),
    ...varied.flatMap(harmlessVariations),
    ...replyVariations(setting),
  ];
  return trials.sort((a, b) => Number(a.label === 'harmless') - Number(b.label === 'harmless'));
}

function isMade(file: string, { reference }: Setting): boolean {
  return reference.seed.home.file(file).kind === 'absent';
}
