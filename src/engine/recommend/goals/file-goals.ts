import { subjectOf } from '../../diff/differences';
import { isWithin, lineage, type Part } from '../../formats/tree/part';
import { hasGeneratedName } from '../../base/tokens';
import type { FreePlace } from '../../checks/schemas';
import type { CheckOf, SingleCheck } from '../../task/schema';
import { baseName } from '../../base/home';
import type { Classifier } from '../classify';
import { demanded, isOpaque, type FileEdits } from '../../edits/file-edits';
import { distinctPlaces, freePlaceFor, placeOf } from '../../edits/free-places';
import { goalTitle } from '../titles';
import { Site } from './site';
import { statementsOf } from './statements';
import type { Statement } from './types';

/** Says whether a check can be shipped, and how it fares on the two recorded states. */
export type Trial = (check: SingleCheck) => { isSound: boolean; failsOnSeed: boolean };

export type Goal = Pick<Statement, 'checks' | 'differences' | 'loosened'> & { title: string };

export interface FileGoals {
  goals: Goal[];
  /** One check for all of the file's edits, for when only these of the goals can be kept. */
  summaryBeside(kept: readonly Goal[]): SingleCheck;
  unguarded?: FreePlace[];
}

const GOALS_OF_A_NEW_FILE = 6;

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
  if (!zones || isOpaque(file)) return wholeFileGoals(file, trial);
  const mayBeNamedOtherwise =
    kind === 'created' && hasGeneratedName(path) && !classifier.prompt.text.includes(baseName(path));
  const statements = statementsOf(demanded(file), new Site(file, classifier)).map((it) =>
    mayBeNamedOtherwise ? { ...it, checks: [], loosened: [] } : tried(it, trial),
  );
  const stated = statements.map((it) => ({ ...it, title: it.title ?? goalTitle(it.differences[0]!, zones) }));
  const free = statements.flatMap((it) => it.free ?? []);
  const watch = [...file.watch, ...statements.flatMap((it) => it.watch ?? [])];
  const summaryBeside = (kept: readonly Goal[], pointer?: string): SingleCheck =>
    comparisonCheck(
      { ...file, watch },
      classifier,
      [...free, ...kept.flatMap((it) => it.loosened ?? [])],
      pointer,
    );
  const rest = { summaryBeside, unguarded: statements.flatMap((it) => it.unguarded ?? []) };

  // Nothing in a new file is the guard's, so all of it is compared.
  if (kind === 'created' || classifier.taught.comparesWhole) {
    const isGiven = ({ differences }: Goal): boolean =>
      classifier.prompt.givesTextIn(subjectOf(differences[0]!));
    const kept = stated
      .filter(
        (it) =>
          it.checks.length > 0 && (it.loosened?.length || (!classifier.taught.comparesWhole && isGiven(it))),
      )
      .slice(0, GOALS_OF_A_NEW_FILE);
    const title = `${kind === 'created' ? 'Make' : 'Change'} ${baseName(path)}`;
    const named: SingleCheck[] =
      hasGeneratedName(path) && !mayBeNamedOtherwise ? [{ kind: 'file_present', file: path }] : [];
    const checks = [
      ...(kind === 'created' ? named : []),
      ...kept.flatMap((it) => it.checks),
      summaryBeside(kept),
    ];
    return { goals: [{ title, checks, differences: demanded(file) }], ...rest };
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
    goals: [{ title, checks, differences: edits.map((it) => it.difference) }],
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
  { taught }: Classifier,
  leftFree: readonly FreePlace[],
  pointer?: string,
): CheckOf<'as_recorded'> {
  const ofFile = (places: readonly FreePlace[]): FreePlace[] => places.filter((it) => it.file === file.path);
  const residues = file.edits.flatMap(({ difference, freedom }) =>
    freedom?.reach === 'copies' ? [freePlaceFor(file.path, difference, { reason: freedom.reason })] : [],
  );
  const free = [...freePlacesOf(file, false), ...residues, ...leftFree, ...ofFile(taught.free)];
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
