import { baseName, commonFolder, isUnder } from '../base/home';
import type { FileEdits } from '../edits/file-edits';
import { distinctPlaces } from '../edits/free-places';
import type { NamedEdit } from '../edits/types';
import type { Lessons } from '../policy/policy';
import { MAX_CHECKS, type Check, type SingleCheck } from '../task/schema';
import { freePlacesOf, type FileGoals, type Goal } from './goals/file-goals';

/** More than this many checks read worse than one comparison with the recording. */
const READABLE_CHECKS = 16;

export interface PlannedFile {
  file: FileEdits;
  planned: FileGoals | undefined;
}

/** The goals' checks with their ids, then the guard. Each check of a goal is replaced by the one that ships. */
export function assemble(
  named: readonly NamedEdit[],
  files: readonly PlannedFile[],
  taught: Lessons,
  guards: readonly SingleCheck[],
): Check[] {
  const goals: Goal[] = [...namedGoals(named), ...withinLimit(files.filter((it) => it.planned))];
  // An edit that the prompt does not point at may come of any save, so it earns nothing by itself.
  const main = goals.find((it) => it.isTied && it.checks.length > 0) ?? goals[0];
  for (const goal of goals) if (!goal.isTied) goal.title = main!.title;
  const ids = new Set<string>();
  const seen = new Set<string>();
  const sizes = new Map<string, number>();
  for (const goal of goals) {
    goal.checks = goal.checks.filter(
      (check) => !seen.has(JSON.stringify(check)) && seen.add(JSON.stringify(check)),
    );
    sizes.set(goal.title, (sizes.get(goal.title) ?? 0) + goal.checks.length);
  }
  for (const goal of goals) {
    goal.checks = goal.checks.map((check) => ({
      id: freshId(goal.title, ids),
      ...check,
      ...(sizes.get(goal.title)! > 1 && { goal: goal.title }),
    }));
  }
  const order = [...sizes.keys()];
  const sorted = [...goals].sort((a, b) => order.indexOf(a.title) - order.indexOf(b.title));
  return [
    ...sorted.flatMap((goal) => goal.checks),
    ...guards.map((it) => ({ id: freshId(it.kind, ids), ...it })),
    guardOf(taught),
  ];
}

/** The same edit to a hundred photos would pass the limit on checks, so many are folded into lone options of `any_of`. */
function namedGoals(named: readonly NamedEdit[]): Goal[] {
  const goalOf = (title: string, checks: Check[]): Goal => ({
    title,
    checks: checks as SingleCheck[],
    differences: [],
    isTied: true,
  });
  const all = named.flatMap(({ sentence, checks }) => checks.map((check) => ({ sentence, check })));
  if (all.length <= READABLE_CHECKS) return named.map(({ sentence, checks }) => goalOf(sentence, checks));
  const demands = all.filter(({ check }) => !check.guard);
  const folded = Array.from({ length: Math.ceil(demands.length / MAX_CHECKS) }, (_, i) => {
    const some = demands.slice(i * MAX_CHECKS, (i + 1) * MAX_CHECKS);
    const more = some.length > 1 ? `, and ${some.length - 1} more` : '';
    return goalOf(some[0]!.sentence + more, [{ kind: 'any_of', options: [some.map(({ check }) => check)] }]);
  });
  return [
    ...folded,
    ...all.filter(({ check }) => check.guard).map(({ sentence, check }) => goalOf(sentence, [check])),
  ];
}

function countOf(goals: readonly Goal[]): number {
  return goals.reduce((sum, goal) => sum + goal.checks.length, 0);
}

function withinLimit(files: readonly PlannedFile[]): Goal[] {
  const all = files.flatMap((it) => it.planned!.goals);
  if (countOf(all) <= READABLE_CHECKS) return all;
  const goalFor = (title: string, check: SingleCheck, goals: readonly Goal[]): Goal => ({
    title,
    checks: [check],
    differences: goals.flatMap((it) => it.differences),
    isTied: goals.some((it) => it.isTied),
  });
  if (files.length < MAX_CHECKS) {
    const share = Math.floor((MAX_CHECKS - 1) / files.length);
    return files.flatMap(({ file, planned }) => {
      const { goals } = planned!;
      if (countOf(goals) <= Math.min(share, READABLE_CHECKS)) return goals;
      // A check that is looser than the comparison is worth more than one that only reads better.
      const isLoose = (goal: Goal): boolean => !!goal.loosened?.length;
      const kept: Goal[] = [];
      for (const goal of [...goals.filter(isLoose), ...goals.filter((it) => !isLoose(it))]) {
        const room = isLoose(goal) ? share : Math.min(share, READABLE_CHECKS / 2);
        if (countOf([...kept, goal]) < room && goal.checks.every((it) => it.kind !== 'as_recorded'))
          kept.push(goal);
      }
      const others = goals.filter((it) => !kept.includes(it));
      return [
        ...kept,
        goalFor(`Make the whole change to ${baseName(file.path)}`, planned!.summaryBeside(kept), others),
      ];
    });
  }
  const paths = files.map(({ file }) => file.path);
  const tops = [...new Set(paths.map((path) => path.split('/')[0]!))].map(
    (top) => commonFolder(paths.filter((path) => isUnder(path, top))) || top,
  );
  const except = distinctPlaces(files.flatMap(({ file }) => freePlacesOf(file)));
  return tops.map((file) =>
    goalFor(
      `Make the changes in ${file}`,
      { kind: 'as_recorded', file, ...(except.length > 0 && { except }) },
      [],
    ),
  );
}

/** The policy is resolved at export, so the guard spells out only what the attempts taught. */
function guardOf({ free: except, fixed: watch }: Lessons): Check {
  return {
    id: 'rest-unchanged',
    kind: 'rest_unchanged',
    guard: true,
    ...(except.length > 0 && { except }),
    ...(watch.length > 0 && { watch }),
  };
}

function freshId(title: string, taken: Set<string>): string {
  const words =
    title
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const stem = words.slice(0, 5).join('-').slice(0, 48).replace(/-$/, '');
  let id = stem;
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`;
  taken.add(id);
  return id;
}
