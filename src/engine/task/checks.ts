import type { Check, SingleCheck } from './schema';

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
