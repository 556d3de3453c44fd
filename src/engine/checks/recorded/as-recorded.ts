import type { Difference } from '../../diff/differences';
import { Places } from '../../diff/places';
import { coveredFiles, sameFile } from '../covered-files';
import { failed, PASSED } from '../outcome';
import type { FileCheckOf } from '../schemas';
import type { GradeInput, Outcome, Reference } from '../types';
import { passesByExcerpt } from './excerpt';
import { counterpartsOf, findingsIn } from './recorded-files';
import { faultIn, NO_REFERENCE, outcomeOfFaults, type Fault } from './rest-unchanged';

export function gradeAsRecorded(check: FileCheckOf<'as_recorded'>, input: GradeInput): Outcome {
  const { reference } = input;
  if (!reference) return NO_REFERENCE;
  if (passesByExcerpt(check.file, 'undone', check, input)) return PASSED;
  const changed = coveredFiles(check, reference).filter(
    (path) => !sameFile(reference.seed, reference.end, path),
  );
  if (changed.length === 0) return failed(`the recording changes nothing in ${check.file}`);
  return outcomeOfFaults(changed.flatMap((path) => undoneIn(path, check, input, reference)));
}

function undoneIn(
  path: string,
  check: FileCheckOf<'as_recorded'>,
  input: GradeInput,
  reference: Reference,
): Fault[] {
  if (reference.end.home.file(path).kind === 'absent') {
    return input.views.home.file(path).kind === 'absent' ? [] : [() => `${path} is still there`];
  }
  const scope = Places.of([{ file: path, pointer: check.pointer }], path);
  const isInScope = ({ kind, end, other }: Difference): boolean =>
    scope.around(end) !== undefined ||
    (kind === 'removed' ? scope.around(other) !== undefined : kind !== 'order' && scope.liesUnder(end));
  const [nearest] = counterpartsOf(path, input.views, reference)
    .map((found) => findingsIn(path, check, input, reference, found).undone.filter(isInScope))
    .sort((a, b) => a.length - b.length);
  return nearest!.map((difference) => faultIn(path, difference));
}
