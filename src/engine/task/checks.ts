import type { Check, SingleCheck, Task } from './schema';

// No schema import by value here: the verifier uses this file and does not carry the validator.

export function checkId(check: Check, index: number): string {
  return check.id ?? `check-${index + 1}`;
}

/** Every check that reads something, with those inside alternatives. */
export function singleChecks(checks: readonly Check[]): SingleCheck[] {
  return checks.flatMap((check) => (check.kind === 'any_of' ? check.options.flat() : [check]));
}

/** `rest_unchanged` is a guard unless it says otherwise. */
export function isGuard(check: Check): boolean {
  return check.guard ?? check.kind === 'rest_unchanged';
}

const NOTHING_CHANGED: Check = { id: 'nothing-changed', kind: 'rest_unchanged' };

/** The checks that grade the task. An infeasible one guards that nothing changed, whether or not it says so. */
export function checksOf({ checks, infeasible }: Task): Check[] {
  const isImplied = infeasible && !checks.some((check) => check.kind === 'rest_unchanged');
  return isImplied ? [...checks, NOTHING_CHANGED] : checks;
}

/** Whether the agent is to change nothing: the task is a question alone, or cannot be done. */
export function asksForNoEdit({ checks, infeasible }: Task): boolean {
  const goals = singleChecks(checks.filter((check) => !isGuard(check)));
  return !!infeasible || (goals.length > 0 && goals.every((check) => check.kind === 'answer'));
}
