import type { CheckOf } from '../task/schema';
import { sameBytes } from '../views/home';
import { coveredFiles } from './needs';
import { failed, PASSED, undecided } from './outcome';
import type { GradeInput, Outcome } from './types';

export function gradeRestUnchanged(
  check: CheckOf<'rest_unchanged'>,
  { views, reference }: GradeInput,
): Outcome {
  if (!reference) return undecided('the recording to compare with is not at hand');
  for (const path of coveredFiles(check, reference)) {
    const [seed, end, graded] = [reference.seed, reference.end, views].map(({ home }) => home.file(path));
    if (seed?.kind !== 'file' || end?.kind !== 'file' || !sameBytes(seed.bytes, end.bytes)) continue;
    if (graded?.kind !== 'file') return failed(`${path} is gone`);
  }
  return PASSED;
}
