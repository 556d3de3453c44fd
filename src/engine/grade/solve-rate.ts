import { checkId, checksOf } from '../task/checks';
import type { Task } from '../task/schema';
import { describeCheck } from '../task/words';
import type { Verdict } from './types';

export interface Run {
  home: string;
  verdict: Verdict;
}

export interface Rate {
  passed: number;
  of: number;
  value: number;
  /** 95%. */
  interval: [low: number, high: number];
}

export interface SolveRate {
  task: string;
  /** `failed` lists the ids of checks. */
  runs: (Omit<Verdict, 'checks'> & { home: string; failed: string[] })[];
  passed: number;
  failed: number;
  errors: number;
  /** Among the runs that have a verdict. */
  rate: Rate | null;
  rate_with_errors: Rate | null;
  /** The most frequent first. */
  failing_checks: { id: string; count: number; description: string }[];
}

const Z_95 = 1.959964;

/** Wilson's interval, which stays honest for three runs, and when all or none of them pass. */
export function rateOf(passed: number, of: number): Rate | null {
  if (of === 0) return null;
  const centre = passed + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((passed * (of - passed)) / of + Z_95 ** 2 / 4);
  const bound = (count: number): number => Math.max(0, Math.round((count / (of + Z_95 ** 2)) * 1e4) / 1e4);
  return { passed, of, value: passed / of, interval: [bound(centre - spread), bound(centre + spread)] };
}

export function solveRate(task: Task, runs: readonly Run[]): SolveRate {
  const count = (wanted: Verdict['verdict']): number =>
    runs.filter((it) => it.verdict.verdict === wanted).length;
  const [passed, failed] = [count('pass'), count('fail')];
  const inWords = new Map(
    checksOf(task).map((check, index) => [checkId(check, index), describeCheck(check)]),
  );
  const failing = new Map<string, SolveRate['failing_checks'][number]>();
  for (const { id, description } of runs.flatMap((run) => run.verdict.checks.filter((it) => !it.passed))) {
    failing.set(id, {
      id,
      count: (failing.get(id)?.count ?? 0) + 1,
      description: inWords.get(id) ?? description,
    });
  }
  return {
    task: task.name,
    runs: runs.map(({ home, verdict: { checks, ...rest } }) => ({
      home,
      ...rest,
      failed: checks.filter((it) => !it.passed).map((it) => it.id),
    })),
    passed,
    failed,
    errors: count('error'),
    rate: rateOf(passed, passed + failed),
    rate_with_errors: rateOf(passed, runs.length),
    failing_checks: [...failing.values()].sort((a, b) => b.count - a.count),
  };
}
