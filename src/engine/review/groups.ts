import { groupBy } from '../base/tally';
import type { Run } from '../grade/solve-rate';
import type { CheckResult, Verdict } from '../grade/types';

/** Failed runs that fail alike. */
export interface Group {
  reason: string;
  /** Their homes. */
  runs: string[];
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

function reasonOf({ verdict }: Run): string {
  if (verdict.declined) return 'The agent declined a task that can be done.';
  return failuresOf(verdict)
    .map(({ description }) => `${description}.`)
    .join(' ');
}

/** The largest first. */
export function groupsOf(runs: readonly Run[]): Group[] {
  const failed = runs.filter(({ verdict }) => verdict.verdict === 'fail');
  return [...groupBy(failed, likenessOf).values()]
    .map((alike) => ({ reason: reasonOf(alike[0]!), runs: alike.map(({ home }) => home) }))
    .sort((a, b) => b.runs.length - a.runs.length);
}
