import { subjectOf, type Difference } from '../../change/compare/differences';
import { isWithin, lineage, type Part } from '../../change/compare/part';
import { hasGeneratedName } from '../../change/compare/tokens';
import type { FreePlace } from '../../task/file-checks';
import type { CheckOf, SingleCheck } from '../../task/schema';
import { baseName } from '../../views/home';
import type { Classifier } from '../classify';
import { demanded, type FileEdits } from '../file-edits';
import { distinctPlaces, freePlaceFor, placeOf } from '../free-places';
import { goalTitle } from '../titles';
import { Site } from './site';
import { statementsOf } from './statements';
import type { Statement } from './types';

/** Says whether a check can be shipped, and how it fares on the two recorded states. */
export type Trial = (check: SingleCheck) => { isSound: boolean; failsOnSeed: boolean };

export interface Goal {
  title: string;
  checks: SingleCheck[];
  differences: Difference[];
}

export interface FileGoals {
  goals: Goal[];
  /** One check that says all of the file's edits, for when the goals' own checks are too many. */
  summary: SingleCheck;
  unguarded?: FreePlace[];
}

/** What the guard must leave free besides the edits themselves. */
export function freePlacesOf({ path, edits }: FileEdits, reaching: boolean): FreePlace[] {
  return edits.flatMap(({ difference, freedom }) =>
    freedom && !freedom.builtIn && (freedom.reach || !reaching)
      ? [freePlaceFor(path, difference, freedom)]
      : [],
  );
}

export function goalsOf(file: FileEdits, classifier: Classifier, trial: Trial): FileGoals {
  const { path, kind, zones } = file;
  if (!zones || zones.differences[0]?.end.inner === 'digest') return wholeFileGoals(file, trial);
  const statements = statementsOf(demanded(file), new Site(file, classifier)).map((it) =>
    kind === 'created' && hasGeneratedName(path) ? { ...it, checks: [] } : tried(it, trial),
  );
  const partial = statements.filter((it) => !it.isWhole || kind === 'created');
  const compared = (pointer?: string): SingleCheck => comparisonCheck(file, classifier, statements, pointer);
  const goals = statements.map((it) => ({ ...it, title: it.title ?? goalTitle(it.differences[0]!, zones) }));
  if (kind === 'created') {
    const given = goals.filter((it) =>
      it.differences.some((difference) => classifier.prompt.givesTextIn(subjectOf(difference))),
    );
    const checks = [...given.slice(0, 6).flatMap((it) => it.checks), compared()];
    return {
      goals: [{ title: `Make ${baseName(path)}`, checks, differences: demanded(file) }],
      summary: compared(),
    };
  }
  if (partial.length > 0) {
    const differences = partial.flatMap((it) => it.differences);
    const scope = commonAncestor(differences.map(({ end }) => end));
    const titles = new Set(goals.filter((_, i) => !statements[i]!.isWhole).map((it) => it.title));
    const title = titles.size === 1 ? [...titles][0]! : `Make the rest of the change to ${baseName(path)}`;
    goals.push({
      title,
      differences,
      checks: [compared(scope.parent && placeOf(path, scope).pointer)],
      isWhole: true,
    });
  }
  return {
    goals: goals.filter((it) => it.checks.length > 0),
    summary: compared(),
    unguarded: statements.flatMap((it) => it.unguarded ?? []),
  };
}

function wholeFileGoals({ path: file, kind, edits }: FileEdits, trial: Trial): FileGoals {
  const summary: SingleCheck =
    kind === 'deleted' ? { kind: 'file_absent', file } : { kind: 'as_recorded', file };
  const title = `${kind === 'deleted' ? 'Delete' : kind === 'created' ? 'Make' : 'Change'} ${baseName(file)}`;
  const checks = trial(summary).isSound ? [summary] : [];
  return { goals: [{ title, checks, differences: edits.map((it) => it.difference) }], summary };
}

/** A check that doing nothing passes does not state an edit. */
function tried(statement: Statement, trial: Trial): Statement {
  const checks = statement.checks.filter((check) => {
    const { isSound, failsOnSeed } = trial(check);
    return isSound && failsOnSeed;
  });
  const isWhole = statement.isWhole && checks.length === statement.checks.length;
  return { ...statement, checks, isWhole };
}

function comparisonCheck(
  file: FileEdits,
  { taught }: Classifier,
  statements: readonly Statement[],
  pointer?: string,
): CheckOf<'as_recorded'> {
  const ofFile = (places: readonly FreePlace[]): FreePlace[] => places.filter((it) => it.file === file.path);
  const residues = file.edits.flatMap(({ difference, freedom }) =>
    freedom?.reach === 'copies' ? [freePlaceFor(file.path, difference, { reason: freedom.reason })] : [],
  );
  const free = [
    ...freePlacesOf(file, false),
    ...residues,
    ...statements.flatMap((it) => it.free ?? []),
    ...ofFile(taught.free),
  ];
  const [except, watch] = [distinctPlaces(free), distinctPlaces([...file.watch, ...ofFile(taught.fixed)])];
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
