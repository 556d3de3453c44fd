import { kindOf } from '../checks/kind-of';
import { checkId, checksOf, isGuard, singleChecks } from '../task/checks';
import { checkFault } from '../task/faults';
import type { Check, CheckOf, Task } from '../task/schema';
import { describeCheck } from '../task/words';
import { messageOf } from '../base/errors';
import { own } from '../base/json-value';
import { declines } from './answer/decline';
import { ANSWERS } from './answer/grader';
import { failed, PASSED, Stop, undecided } from '../checks/outcome';
import type { CheckResult, GradeInput, Outcome, Verdict } from './types';

/** `outcomeOf` lets a host that grades again and again keep the outcomes of checks that did not change. */
export function grade(task: Task, input: GradeInput, outcomeOf = gradeCheck): Verdict {
  for (const [index, check] of task.checks.entries()) {
    const fault = checkFault(check);
    if (fault) return errorVerdict(`Check "${checkId(check, index)}" cannot be graded: ${fault}.`);
  }
  const question = { prompt: task.prompt, checks: task.checks.filter((check) => check.kind === 'answer') };
  const results = checksOf(task).map((check, index) => {
    const asks = singleChecks([check]).some((it) => it.kind === 'answer');
    return resultOf(check, index, outcomeOf(check, asks ? { ...input, question } : input));
  });
  if (task.infeasible) return verdictOf([...results, declineResult(declines(input.answer, 'infeasible'))]);
  const declined = isDeclined(task, input, results);
  const verdict = verdictOf(results);
  return declined ? { ...verdict, verdict: 'fail', score: 0, progress: 0, reward: 0, declined } : verdict;
}

function isDeclined({ checks, prompt }: Task, { answer }: GradeInput, results: CheckResult[]): boolean {
  const isQuestion = singleChecks(checks).some((check) => check.kind === 'answer');
  if (!declines(answer, isQuestion ? 'question' : 'edit', prompt)) return false;
  // Asked for a status that reads "Infeasible", the agent can say nothing else.
  return !results.some(
    ({ passed, expected }, index) =>
      passed && checks[index]?.kind === 'answer' && declines(String(expected), 'question'),
  );
}

function declineResult(declined: boolean): CheckResult {
  const description = 'The agent declines the task, which cannot be done';
  if (declined) return { id: 'declined', passed: true, description };
  const reason = 'its reply does not decline';
  return { id: 'declined', passed: false, description: `${description}: ${reason}`, reason };
}

export function errorVerdict(reason: string): Verdict {
  return { verdict: 'error', score: null, progress: null, clean: null, reward: null, checks: [], reason };
}

function resultOf(check: Check, index: number, { passed, ...details }: Outcome): CheckResult {
  return {
    id: checkId(check, index),
    passed,
    description: describeCheck(check) + (details.reason ? `: ${details.reason}` : ''),
    ...details,
    ...(isGuard(check) && { guard: true }),
    ...(check.goal !== undefined && { goal: check.goal }),
  };
}

function verdictOf(checks: CheckResult[]): Verdict {
  const goals = new Map<string | CheckResult, boolean>();
  for (const result of checks.filter((it) => !it.guard)) {
    const goal = result.goal ?? result;
    goals.set(goal, result.passed && (goals.get(goal) ?? true));
  }
  const passed = checks.every((result) => result.passed);
  const clean = checks.every((result) => result.passed || !result.guard);
  const progress =
    goals.size === 0 ? Number(passed) : [...goals.values()].filter(Boolean).length / goals.size;
  const verdict = passed ? 'pass' : 'fail';
  return { verdict, score: passed ? 1 : 0, progress, clean, reward: clean ? progress : 0, checks };
}

/** Never throws: a check that cannot be carried through is undecided, and so not passed. */
export function gradeCheck(check: Check, input: GradeInput): Outcome {
  try {
    return evaluate(check, input);
  } catch (error) {
    return error instanceof Stop
      ? error.outcome
      : undecided(`it could not be read through: ${messageOf(error)}`);
  }
}

function evaluate(check: Check, input: GradeInput): Outcome {
  switch (check.kind) {
    case 'any_of':
      return gradeAlternatives(check, input);
    case 'screen_judge':
      return gradeJudgement(check, input);
    case 'answer':
      return ANSWERS.grade!(check, input);
    default:
      return kindOf(check).grade(check, input);
  }
}

function gradeJudgement({ question }: CheckOf<'screen_judge'>, { judgements = {} }: GradeInput): Outcome {
  const judgement = own(judgements, question);
  if (!judgement) return undecided('no judge has seen the screen');
  return judgement.passed ? PASSED : failed(judgement.detail, 'yes', 'no');
}

function gradeAlternatives({ options }: CheckOf<'any_of'>, input: GradeInput): Outcome {
  const tried = options.map((checks, index) => {
    const failures = checks
      .map((check) => ({ check, outcome: gradeCheck(check, input) }))
      .filter(({ outcome }) => !outcome.passed);
    return { index, failures, missing: failures.length / checks.length };
  });
  const nearest = tried.reduce((best, option) => (option.missing < best.missing ? option : best));
  const [failure] = nearest.failures;
  if (!failure) return PASSED;
  const { expected, actual, reason } = failure.outcome;
  const explained = `the nearest is option ${nearest.index + 1}, which fails at: ${describeCheck(failure.check)}: ${reason}`;
  const mayHavePassed = tried.some(({ failures }) => failures.every(({ outcome }) => outcome.undecided));
  return mayHavePassed ? undecided(explained) : failed(explained, expected, actual);
}
