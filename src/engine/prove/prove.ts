import type { Recording, State } from '../capture/types';
import { gradeCheck } from '../grade/grade';
import type { CheckResult, Verdict } from '../grade/types';
import { checkRefusals } from '../recommend/check-refusals';
import { gradeState } from '../recommend/grade-state';
import { asksForNoEdit, checkId, checksOf, singleChecks } from '../task/checks';
import { recordedAnswers } from '../task/readers';
import { recordingFor } from '../task/recording-for';
import { isScreenTask } from '../task/run-faults';
import type { Check, Task } from '../task/schema';
import { fitsSchema, whyMalformed } from './malformed';
import { runRefusals } from './run-refusals';
import { shippingRefusals } from './shipping-refusals';
import { taskRefusals } from './task-refusals';
import type { AttemptResult, Finding, Proof } from './types';
import { taskWarnings } from './warnings';

/** Grades the seed, the end and every attempt, and says what blocks the export. Parameters must be filled in. */
export function prove(task: Task, captured: Recording, outcomeOf = gradeCheck): Proof {
  const recording = recordingFor(task, captured);
  const verdictIn = stateGrader(task, recording, outcomeOf);
  const seed = verdictIn(recording.shippedSeed);
  const end = verdictIn(recording.end);
  const attempts = recording.attempts.map(({ name, label }, index): AttemptResult => {
    const state = recording.attempts[index]!;
    const verdict = verdictIn(state);
    const setAside = task.set_aside?.includes(name) ?? false;
    const ungraded = failures(verdict).every((it) => it.undecided) && whyUngraded(task, state);
    if (ungraded && verdict.verdict !== 'pass')
      return { name, label, verdict, agrees: false, setAside, ungraded };
    return { name, label, verdict, agrees: (verdict.verdict === 'pass') === (label === 'right'), setAside };
  });

  const refusals = [
    ...taskRefusals(task),
    ...task.checks.flatMap((check, index) =>
      (fitsSchema(check) ? checkRefusals(check, recording) : []).map(({ code, message }) => {
        const id = checkId(check, index);
        return { code, check: id, message: `Check "${id}": ${message}.` };
      }),
    ),
    ...runRefusals(task, recording),
    ...shippingRefusals(task, recording),
  ];
  // No judge is called here, and a reader without answers has a refusal of its own.
  const isGraded =
    !singleChecks(task.checks).some((check) => check.kind === 'screen_judge') &&
    !refusals.some(({ code }) => code === 'readers_unproved' || code === 'no_checks');
  if (isGraded) {
    const refused = new Set(refusals.map(({ check }) => check));
    const onEnd = endRefusals(end, recording).filter(({ check }) => !refused.has(check));
    refusals.push(...seedRefusals(seed, refused), ...onEnd);
    if (end.verdict === 'pass' && seed.verdict === 'fail') refusals.push(...attempts.flatMap(disagreement));
  }
  const lacksEdit = refusals.some(({ code }) => ['no_checks', 'fails_on_end', 'unowned_file'].includes(code));
  if (lacksEdit && captured.end === captured.seed && !asksForNoEdit(task)) {
    const message = `${captured.name} has a seed but no end state. Add end/, a copy of the home after the edit.`;
    refusals.unshift({ code: 'no_end', message });
  }
  const gradable = {
    ...task,
    checks: task.checks.map((check) => (fitsSchema(check) ? check : standInFor(check))),
  };
  const unproved = attempts.flatMap(({ name, ungraded, setAside }): Finding[] => {
    const message = `The attempt ${name} has no verdict: ${ungraded}. Record its answers with "checksmith readers".`;
    return isGraded && ungraded && !setAside ? [{ code: 'reader_not_run', attempt: name, message }] : [];
  });
  return {
    seed,
    end,
    attempts,
    refusals,
    warnings: [...unproved, ...taskWarnings(gradable, recording, seed)],
  };
}

function whyUngraded(task: Task, state: State): string | undefined {
  const answers = recordedAnswers(task, state);
  const reader = task.readers?.find(({ id }) => !answers[id]);
  if (reader) return `the reader "${reader.id}" has not been run on it`;
  return isScreenTask(task) ? 'no judge has seen its screen' : undefined;
}

function standInFor({ id, guard, goal }: Check): Check {
  return { kind: 'any_of', id, guard, goal, options: [] };
}

/** A malformed check makes a verifier's whole verdict an error. Here it fails alone, so that the others show. */
function stateGrader(
  task: Task,
  recording: Recording,
  outcomeOf: typeof gradeCheck,
): (state: State) => Verdict {
  const faults = new Map<Check, string>();
  const checks = checksOf(task).map((check) => {
    const fault = whyMalformed(check);
    if (!fault) return check;
    const standIn = standInFor(check);
    faults.set(standIn, fault);
    return standIn;
  });
  return (state) => {
    const verdict = gradeState({ ...task, checks }, recording, state, (check, input) =>
      faults.has(check)
        ? { passed: false, reason: faults.get(check), undecided: true }
        : outcomeOf(check, input),
    );
    checks.forEach((check, index) => {
      if (faults.has(check)) verdict.checks[index]!.description = `It cannot be graded: ${faults.get(check)}`;
    });
    return verdict;
  };
}

function failures({ checks }: Verdict): CheckResult[] {
  return checks.filter((result) => !result.passed);
}

function idsOf({ checks }: Verdict): string {
  return checks.map(({ id }) => `"${id}"`).join(', ');
}

function seedRefusals(seed: Verdict, refused: ReadonlySet<string | undefined>): Finding[] {
  if (seed.verdict === 'pass') {
    const message = seed.checks.every((it) => it.guard)
      ? 'No check asks for an edit: nothing ties a recorded change to the prompt, so doing nothing would pass. Give the new value in the prompt, record an edit that the application saves, or add a check that only the edit satisfies.'
      : `Every check passes on the seed (${idsOf(seed)}), so doing nothing would pass. Add a check that only the edit satisfies.`;
    return [{ code: 'passes_on_seed', message }];
  }
  if (failures(seed).some((result) => !result.undecided || refused.has(result.id))) return [];
  return failures(seed).map(({ id, reason }) => ({
    code: 'undecided_on_seed',
    check: id,
    message: `Check "${id}" fails on the seed only because it is undecided there (${reason}). One check must fail on what the seed shows.`,
  }));
}

function endRefusals(end: Verdict, recording: Recording): Finding[] {
  const state = recording.end === recording.seed ? 'the seed, which is also the end state' : 'the end state';
  return failures(end).map(({ id, description }) => ({
    code: 'fails_on_end',
    check: id,
    message: `Check "${id}" fails on ${state}. ${description}.`,
  }));
}

function disagreement({ name, label, verdict, agrees, setAside, ungraded }: AttemptResult): Finding[] {
  if (agrees || setAside || ungraded) return [];
  const otherwise = `or set the attempt aside ("set_aside": ["${name}"])`;
  if (label === 'wrong') {
    const message = `The wrong attempt ${name} passes every check (${idsOf(verdict)}). Add a check that catches it, ${otherwise}.`;
    return [{ code: 'accepts_wrong_attempt', attempt: name, message }];
  }
  return failures(verdict).map(({ id, description }) => ({
    code: 'rejects_right_attempt',
    attempt: name,
    check: id,
    message: `The right attempt ${name} fails check "${id}". ${description}. Loosen the check, ${otherwise}.`,
  }));
}
