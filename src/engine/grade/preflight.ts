import type { HomeViews } from '../capture/types';
import type { LensName } from '../formats/lens';
import { parsePointer, printPointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { checkId, isGuard, singleChecks } from '../task/checks';
import type { Task } from '../task/schema';
import type { Verdict } from './types';

/** A file, or a place in it, that the agent is to work on. */
type Place = { file: string; lens?: LensName; pointer?: string };

/** What is true of a home that is ready for the agent. */
export interface StartFacts {
  places: Place[];
  /** The ids of the checks that pass before any work is done. */
  passing: string[];
  /** The ids of the checks that may be undecided then. */
  undecided: string[];
}

function isThere(views: HomeViews, { file, lens, pointer }: Place): boolean {
  if (pointer === undefined) return views.home.file(file).kind === 'file';
  const opened = views.open(file, lens);
  return opened.kind === 'view' && resolve(opened.value, pointer, { format: opened.format }).found;
}

/** The places that each check goes through, deepest first. */
function placesOf(task: Task): Place[][] {
  return singleChecks(task.checks).flatMap((check): Place[][] => {
    if (!('file' in check)) return [];
    const { file } = check;
    if ('table' in check) return [[{ file, pointer: printPointer(['tables', check.table]) }, { file }]];
    if (!('pointer' in check) || check.pointer === undefined || ('reader' in check && check.reader))
      return [[{ file }]];
    const segments = parsePointer(check.pointer);
    const inside = segments.map((_, index) => ({
      file,
      lens: 'lens' in check ? check.lens : undefined,
      pointer: printPointer(segments.slice(0, segments.length - index)),
    }));
    return [[...inside, { file }]];
  });
}

export function startFactsOfSeed(task: Task, seed: HomeViews, onSeed: Verdict): StartFacts {
  return {
    places: placesOf(task).flatMap((places) => places.find((place) => isThere(seed, place)) ?? []),
    passing: onSeed.checks.filter((it) => it.passed).map((it) => it.id),
    undecided: onSeed.checks.filter((it) => it.undecided).map((it) => it.id),
  };
}

/** With no seed to look at: guards hold, and every file is there that the task does not ask to create. */
export function startFactsOfTask(task: Task): StartFacts {
  const checks = singleChecks(task.checks);
  const created = checks.flatMap((it) => (it.kind === 'file_present' && !it.guard ? [it.file] : []));
  const files = checks.flatMap((it) =>
    'file' in it && !(it.kind === 'file_absent' && it.guard) ? [it.file] : [],
  );
  return {
    places: files.filter((file) => !created.includes(file)).map((file) => ({ file })),
    passing: task.checks.flatMap((check, index) => (isGuard(check) ? [checkId(check, index)] : [])),
    undecided: [],
  };
}

/** Why no agent should be scored on this home, if there is a reason. */
export function preflightProblem(facts: StartFacts, views: HomeViews, verdict: Verdict): string | undefined {
  if (verdict.verdict === 'pass') return 'The task already passes, before the agent has done anything.';
  const missing = facts.places.find((place) => !isThere(views, place));
  if (missing) {
    const { file, pointer } = missing;
    const what = pointer && isThere(views, { file }) ? `${pointer} in ${file}` : file;
    return `The task's target is missing: ${what}.`;
  }
  const unread = verdict.checks.find((it) => it.undecided && !facts.undecided.includes(it.id));
  if (unread) return `Check "${unread.id}" cannot be decided at the start: ${unread.description}`;
  const broken = verdict.checks.find((it) => !it.passed && facts.passing.includes(it.id));
  return broken && `Check "${broken.id}" should hold at the start, and does not: ${broken.description}`;
}
