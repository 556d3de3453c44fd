import type { Recording } from '../capture/types';
import { kindOf } from '../checks/kind-of';
import { referenceOf } from '../grade/reference';
import { checkId, singleChecks } from '../task/checks';
import type { Verdict } from '../grade/types';
import type { Task } from '../task/schema';
import { promptWarnings } from './prompt-warnings';
import type { Finding } from './types';

/** What may make the task unfair or its scores misleading. None of it blocks the export. */
export function taskWarnings(task: Task, recording: Recording, seed: Verdict): Finding[] {
  return [
    ...promptWarnings(task, recording),
    ...caveatWarnings(task, recording),
    ...scoringWarnings(seed),
    ...unreadWarnings(recording),
    ...secretWarnings(recording),
  ];
}

function caveatWarnings(task: Task, recording: Recording): Finding[] {
  return task.checks.flatMap((check, index) =>
    singleChecks([check]).flatMap((it) => {
      const caveat =
        it.kind !== 'answer' && it.kind !== 'screen_judge' && kindOf(it).caveat?.(it, referenceOf(recording));
      const id = checkId(check, index);
      return caveat ? { code: 'caveat', check: id, message: `Check "${id}" ${caveat}.` } : [];
    }),
  );
}

function scoringWarnings({ checks, verdict }: Verdict): Finding[] {
  if (verdict !== 'fail') return [];
  const isMet = (goal: string | undefined): boolean =>
    goal === undefined || checks.every((result) => result.guard || result.goal !== goal || result.passed);
  return checks.flatMap(({ id, guard, goal, passed, undecided }): Finding[] => {
    if (guard && !passed && !undecided) {
      const message = `Check "${id}" is a guard but fails on the seed, so an untouched home does not count as clean.`;
      return [{ code: 'guard_fails_on_seed', check: id, message }];
    }
    if (guard || !passed || !isMet(goal)) return [];
    const message = `Check "${id}" already passes on the seed, so doing nothing earns progress. Make it a guard, or give it the goal of another check.`;
    return [{ code: 'free_progress', check: id, message }];
  });
}

function unreadWarnings({ shippedSeed: { views } }: Recording): Finding[] {
  return views.home.paths.flatMap((file) => {
    const state = views.home.file(file);
    if (state.kind !== 'unreadable') return [];
    return [
      { code: 'unread_file', file, message: `${file} is missing from the bundle's seed: ${state.reason}.` },
    ];
  });
}

function secretWarnings({ secrets }: Recording): Finding[] {
  const outcomes = { 'left out': 'so it is left out', replaced: 'which ships as a dummy' };
  return secrets.flatMap(({ file, what, fate }) =>
    fate === 'exposed' ? [] : { code: 'secret', file, message: `${file} holds ${what}, ${outcomes[fate]}.` },
  );
}
