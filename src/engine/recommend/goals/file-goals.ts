import { baseName } from '../../base/home';
import { hasGeneratedName } from '../../base/tokens';
import type { FreePlace } from '../../checks/schemas';
import { subjectOf } from '../../diff/differences';
import { namesFile } from '../../diff/places';
import { demanded, isOpaque, type FileEdits } from '../../edits/file-edits';
import { distinctPlaces, freePlaceFor, placeOf } from '../../edits/free-places';
import type { Difference } from '../../formats/tree/difference';
import { isWithin, lineage, type Part } from '../../formats/tree/part';
import type { Lessons, Policy } from '../../policy/policy';
import type { CheckOf, SingleCheck } from '../../task/schema';
import { goalTitle } from '../titles';
import { GoalContext } from './goal-context';
import { statementsOf } from './statements';
import type { Statement } from './types';

/** Says whether a check can be shipped, and how it fares on the two recorded states. */
export type Trial = (check: SingleCheck) => { isSound: boolean; failsOnSeed: boolean };

export type Goal = Pick<Statement, 'checks' | 'differences' | 'loosened'> & {
  title: string;
  /** Something in the prompt points at its edits. */ isTied?: boolean;
};

export interface FileGoals {
  goals: Goal[];
  /** One check for all of the file's edits, for when only these of the goals can be kept. */
  summaryBeside(kept: readonly Goal[]): SingleCheck;
  /** What right solutions vary in, within the edits. */
  free?: FreePlace[];
  unguarded?: FreePlace[];
}

const TIES_TRIED = 20;
const GOALS_OF_A_NEW_FILE = 6;

/** The recorded changes that are free only where they were made, and that a comparison must therefore be told of. */
export function freePlacesOf({ path, edits }: FileEdits): FreePlace[] {
  return edits.flatMap(({ difference, freedom }) =>
    freedom && !freedom.needsNoRule && !freedom.reach ? [freePlaceFor(path, difference, freedom)] : [],
  );
}

export function goalsOf(file: FileEdits, policy: Policy, trial: Trial, comparesWhole = false): FileGoals {
  const { prompt } = policy.evidence;
  const { path, kind, editedParts } = file;
  if (!editedParts || isOpaque(file)) return wholeFileGoals(file, trial);
  const mayBeNamedOtherwise =
    kind === 'created' && hasGeneratedName(path) && !prompt.text.includes(baseName(path));
  const statements = statementsOf(demanded(file), new GoalContext(file, policy)).map((it) =>
    mayBeNamedOtherwise ? { ...it, checks: [], loosened: [] } : tried(it, trial),
  );
  const isTied = (differences: readonly Difference[]): boolean =>
    differences.slice(0, TIES_TRIED).some((it) => policy.requests.giving(it).length > 0);
  const stated = statements.map((it) => ({
    ...it,
    title: it.title ?? goalTitle(it.differences[0]!, editedParts),
    isTied: it.checks.length > 0 && isTied(it.differences),
  }));
  const free = statements.flatMap((it) => it.free ?? []);
  const watch = statements.flatMap((it) => it.watch ?? []);
  const summaryBeside = (kept: readonly Goal[], pointer?: string): SingleCheck =>
    comparisonCheck(
      file,
      policy.evidence.lessons,
      { free: [...free, ...kept.flatMap((it) => it.loosened ?? [])], fixed: watch },
      pointer,
    );
  const rest = {
    summaryBeside,
    free: [...free, ...statements.flatMap((it) => it.loosened ?? [])],
    unguarded: statements.flatMap((it) => it.unguarded ?? []),
  };

  // Nothing in a new file is the guard's, so all of it is compared.
  if (kind === 'created' || comparesWhole) {
    const isGiven = ({ differences }: Goal): boolean => prompt.givesTextIn(subjectOf(differences[0]!));
    const kept = stated
      .filter((it) => it.checks.length > 0 && (it.loosened?.length || (!comparesWhole && isGiven(it))))
      .slice(0, GOALS_OF_A_NEW_FILE);
    const title = `${kind === 'created' ? 'Make' : 'Change'} ${baseName(path)}`;
    const named: SingleCheck[] =
      hasGeneratedName(path) && !mayBeNamedOtherwise ? [{ kind: 'file_present', file: path }] : [];
    const checks = [
      ...(kind === 'created' ? named : []),
      ...kept.flatMap((it) => it.checks),
      summaryBeside(kept),
    ];
    return { goals: [{ title, checks, differences: demanded(file), isTied: true }], ...rest };
  }
  const goals: Goal[] = stated.filter((it) => it.checks.length > 0);
  const partial = stated.filter((it) => !it.isWhole);
  if (partial.length > 0) {
    const differences = partial.flatMap((it) => it.differences);
    const scope = commonAncestor(differences.map(({ end }) => end));
    const isOne = partial.every((it) => it.title === partial[0]!.title);
    const title = isOne ? partial[0]!.title : `Make the rest of the change to ${baseName(path)}`;
    goals.push({
      title,
      differences,
      isTied: isTied(differences),
      checks: [summaryBeside(goals, scope.parent && placeOf(path, scope).pointer)],
    });
  }
  return { goals, ...rest };
}

function wholeFileGoals({ path: file, kind, edits }: FileEdits, trial: Trial): FileGoals {
  const summary: SingleCheck =
    kind === 'deleted' ? { kind: 'file_absent', file } : { kind: 'as_recorded', file };
  const title = `${kind === 'deleted' ? 'Delete' : kind === 'created' ? 'Make' : 'Change'} ${baseName(file)}`;
  const checks = trial(summary).isSound ? [summary] : [];
  return {
    goals: [{ title, checks, differences: edits.map((it) => it.difference), isTied: true }],
    summaryBeside: () => summary,
  };
}

/** A check that doing nothing passes does not state an edit. */
function tried(statement: Statement, trial: Trial): Statement {
  const checks = statement.checks.filter((check) => {
    const { isSound, failsOnSeed } = trial(check);
    return isSound && failsOnSeed;
  });
  return checks.length === statement.checks.length
    ? statement
    : { ...statement, checks, isWhole: false, loosened: [] };
}

function comparisonCheck(
  file: FileEdits,
  lessons: Lessons,
  ofGoals: Lessons,
  pointer?: string,
): CheckOf<'as_recorded'> {
  const ofFile = (places: readonly FreePlace[]): FreePlace[] =>
    places.filter((it) => namesFile(it.file, file.path));
  const except = distinctPlaces([...freePlacesOf(file), ...ofGoals.free, ...ofFile(lessons.free)]);
  const watch = distinctPlaces([...ofGoals.fixed, ...ofFile(lessons.fixed)]);
  return {
    kind: 'as_recorded',
    file: file.path,
    ...(pointer && { pointer }),
    ...(except.length > 0 && { except }),
    ...(watch.length > 0 && { watch }),
  };
}

/** The nearest list that holds them all, since where a member lies is a fact about its list. */
function commonAncestor(parts: readonly Part[]): Part {
  const holdsAll = (it: Part): boolean => !it.inner && parts.every((part) => isWithin(part, it));
  const [first] = parts as [Part];
  const start = first.isMember && first.parent ? first.parent : first;
  return lineage(start).find(holdsAll) ?? lineage(start).at(-1)!;
}
