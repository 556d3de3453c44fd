import type { Json } from '../base/json-value';
import type { Attempt, Recording } from '../capture/types';
import { coveredFiles, sameFile } from '../checks/covered-files';
import { Stop } from '../checks/outcome';
import { findingsIn, recordedChange, recordedLens } from '../checks/recorded/recorded-files';
import { strayFiles } from '../checks/recorded/rest-unchanged';
import type { FreePlace } from '../checks/schemas';
import type { Difference } from '../diff/differences';
import { distinctPlaces, freePlaceFor } from '../edits/free-places';
import { fileParts } from '../formats/tree/file-parts';
import { gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import type { GradeInput, Outcome } from '../grade/types';
import { draftFor } from '../prove/answers';
import { stateInput } from '../recommend/state-input';
import { isGuard, singleChecks } from '../task/checks';
import type { Check, CheckOf, SingleCheck, Task } from '../task/schema';
import { draftBetween } from './run-state';

const PLACES_TRIED = 20;

type Comparison = CheckOf<'rest_unchanged' | 'as_recorded'>;

export function isComparison(check: Check): check is Comparison {
  return check.kind === 'rest_unchanged' || check.kind === 'as_recorded';
}

/** The documents that both the run and the end have, each with its differences from the end. */
function differencesIn(run: Attempt, recording: Recording): [string, Difference[]][] {
  const reference = referenceOf(recording);
  const { views, homeSpellings } = stateInput(recording, run);
  return reference.documents
    .filter((file) => [views, reference.end].every(({ home }) => home.file(file).kind === 'file'))
    .filter((file) => !sameFile(views, reference.end, file))
    .map((file) => {
      const parts = fileParts(views, file, recordedLens(reference, file))!;
      return [file, recordedChange(reference, file, homeSpellings).comparisonWith(parts).differences];
    });
}

/** The places that a comparison would have to leave free for the run to pass it. */
export function placesToFree(check: Comparison, run: Attempt, input: GradeInput): FreePlace[] {
  const reference = input.reference!;
  const why = { reason: `a right run differs in it (${run.name})`, basis: 'attempt' as const };
  const covered = coveredFiles(check, reference);
  const places = covered.flatMap((file): FreePlace[] => {
    if (gradeCheck(check.kind === 'as_recorded' ? check : { ...check, files: [file] }, input).passed)
      return [];
    if (input.views.home.file(file).kind === 'absent') return [{ file }];
    try {
      const { damage, undone } = findingsIn(file, check, input, reference);
      return (check.kind === 'as_recorded' ? undone : damage).map((it) => freePlaceFor(file, it, why));
    } catch (error) {
      // No place can be freed in a file that cannot be read.
      if (error instanceof Stop) return [];
      throw error;
    }
  });
  const strays = check.kind === 'as_recorded' ? [] : strayFiles(covered, input.views, reference);
  return distinctPlaces([...places, ...strays.map((file): FreePlace => ({ file, only: 'additions' }))]).map(
    (place) => ({ ...place, ...why }),
  );
}

function withoutRole({ ...check }: SingleCheck): SingleCheck {
  for (const key of ['id', 'goal', 'guard'] as const) delete check[key];
  return check;
}

/** One check that passes when all of `checks` do, or all of `others`. It takes the first one's id and role. */
export function eitherOf(checks: readonly Check[], others: readonly SingleCheck[]): Check {
  const [first] = checks as [Check];
  const { id, goal, guard } = first;
  const options =
    checks.length === 1 && first.kind === 'any_of' ? first.options : [singleChecks(checks).map(withoutRole)];
  return { id, kind: 'any_of', goal, guard, options: [...options, others.map(withoutRole)] };
}

/** Looser forms of a check that gave this outcome, the narrowest first. Some may not fit the check's kind. */
export function looserForms(check: Check, { actual }: Outcome): Check[] {
  const patches: Record<string, Json | undefined>[] = [
    { ignore_case: true },
    { normalize_whitespace: true },
    { tolerance: 0, value: Number((check as { value?: Json }).value) },
    { adjacent: undefined },
    { first: undefined, last: undefined },
    { first: undefined, last: undefined, adjacent: undefined },
  ];
  const patched = patches.map((patch) => JSON.parse(JSON.stringify({ ...check, ...patch })) as Check);
  const [model] = singleChecks([check]);
  const found = model && 'value' in model && actual !== undefined && actual !== null;
  return [...patched, ...(found ? [eitherOf([check], [{ ...model, value: actual } as SingleCheck])] : [])];
}

/** The goals that would have been drafted had the run been the recording. */
export function goalsOfRun(run: Attempt, { prompt }: Task, recording: Recording): SingleCheck[] {
  const { checks } = draftBetween(recording, recording.shippedSeed, run, prompt).task;
  return checks.filter(
    (check): check is SingleCheck => check.kind !== 'any_of' && !isGuard(check) && !isComparison(check),
  );
}

/** The task with one more demand, the most general first. */
export function* stricterTasks(run: Attempt, task: Task, recording: Recording): Generator<Task> {
  const { checks } = task;
  const adding = (check: Check): Task => ({ ...task, checks: [...checks, { ...check, id: undefined }] });
  const comparisons = checks.flatMap((check, index) => (isComparison(check) ? [{ check, index }] : []));
  for (const { check, index } of comparisons) {
    for (const place of check.except ?? [])
      yield {
        ...task,
        checks: checks.with(index, { ...check, except: check.except!.filter((it) => it !== place) }),
      };
  }
  yield adding({ kind: 'rest_unchanged' });
  yield* draftFor(task, recording).task.checks.map(adding);
  const why = { reason: `a wrong run differs in it (${run.name})` };
  const suspects = differencesIn(run, recording).flatMap(([file, all]) =>
    all.slice(0, PLACES_TRIED).map((it) => freePlaceFor(file, it, why)),
  );
  for (const place of suspects) {
    for (const { check, index } of comparisons)
      yield { ...task, checks: checks.with(index, { ...check, watch: [...(check.watch ?? []), place] }) };
  }
  const lacking = draftBetween(recording, run, recording.end, task.prompt).task.checks;
  yield* lacking.filter((check) => !isComparison(check)).map(adding);
  yield* recording.documents.map((file) => adding({ kind: 'as_recorded', file }));
}
