import { groupBy } from '../base/tally';
import type { Run } from '../grade/solve-rate';
import type { CheckResult, Verdict } from '../grade/types';

/** Failed runs that fail alike. */
export interface Group {
  reason: string;
  /** Their homes. */
  runs: string[];
  /** The checks that the first of them fails, each in words with what was found. */
  failures: { check: string; found: string }[];
}

/** A number, a time or an id. A cell's address, such as B7, is a place and stays. */
const VALUE = /(?<![\p{L}\d])[\da-f]*\d(?:[\da-f:.TZ-]*[\da-fZ])?/gu;

function failuresOf({ checks }: Verdict): CheckResult[] {
  return checks.filter(({ passed }) => !passed);
}

/** Two runs that a guard fails at one place are alike, though each has its own time or id there. */
function likenessOf({ verdict }: Run): string {
  if (verdict.declined) return 'declined';
  return JSON.stringify(
    failuresOf(verdict).map(({ id, guard, reason }) => [id, guard ? reason?.replace(VALUE, '#') : reason]),
  );
}

function groupOf(alike: readonly Run[]): Group {
  const { verdict } = alike[0]!;
  const failures = verdict.declined
    ? [{ check: 'The task can be done', found: 'the agent declined it' }]
    : failuresOf(verdict).map(({ description, reason = 'it is not so' }) => ({
        check: description.endsWith(`: ${reason}`) ? description.slice(0, -reason.length - 2) : description,
        found: reason,
      }));
  const reason = failures.map(({ check, found }) => `Fails [${check}]: ${found}.`).join(' ');
  return { reason, runs: alike.map(({ home }) => home), failures };
}

/** The largest first. */
export function groupsOf(runs: readonly Run[]): Group[] {
  const failed = runs.filter(({ verdict }) => verdict.verdict === 'fail');
  return [...groupBy(failed, likenessOf).values()].map(groupOf).sort((a, b) => b.runs.length - a.runs.length);
}
