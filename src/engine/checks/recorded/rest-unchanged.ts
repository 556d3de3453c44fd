import { sha256 } from '../../base/bytes';
import { baseName, extensionOf, kindOfFile } from '../../base/home';
import { own } from '../../base/json-value';
import { hasGeneratedName, namedAlike } from '../../base/tokens';
import { byProductReason } from '../../capture/roles/by-products';
import type { HomeViews } from '../../capture/types';
import type { Difference } from '../../diff/differences';
import { namesFile } from '../../diff/places';
import type { Place } from '../../diff/rule';
import { describeDifference } from '../../diff/words';
import { coveredFiles, sameFile } from '../covered-files';
import { failed, PASSED, undecided } from '../outcome';
import type { FileCheckOf } from '../schemas';
import type { GradeInput, Outcome, Reference } from '../types';
import { passesByExcerpt } from './excerpt';
import { findingsIn } from './recorded-files';
import { storageFaultOf } from './storage';

const FAULTS_NAMED = 3;

export const NO_REFERENCE = undecided('the recording to compare with is not at hand');

export function gradeRestUnchanged(check: FileCheckOf<'rest_unchanged'>, input: GradeInput): Outcome {
  const { views, reference } = input;
  if (!reference) return NO_REFERENCE;
  const places: Place[] = [
    ...(check.except ?? []),
    ...(input.policy ?? []).filter((it) => it.expect !== 'same').map((it) => it.place),
  ];
  const isFree = (path: string, only?: string): boolean =>
    places.some((it) => !it.pointer && !it.line && (it.only ?? only) === only && namesFile(it.file, path));
  const covered = coveredFiles(check, reference);
  const faults: Fault[] = [];
  const doubtful = covered.filter((path) => !passesByExcerpt(path, 'damage', check, input));
  for (const path of doubtful.filter((it) => !isFree(it))) {
    const graded = views.home.file(path);
    const digest = own(reference.digests ?? {}, path);
    const isInBoth =
      digest || [reference.seed, reference.end].every(({ home }) => home.file(path).kind === 'file');
    // A file that the task makes or deletes is the goals' to judge.
    if (!isInBoth) continue;
    if (graded.kind === 'unreadable') return undecided(`${path} cannot be read: ${graded.reason}`);
    if (graded.kind === 'absent') faults.push(() => `${path} is gone`);
    else if (digest)
      faults.push(...(sha256(graded.bytes) === digest ? [] : [() => `${path} has other content`]));
    else if (!sameFile(views, reference.seed, path)) {
      for (const it of findingsIn(path, check, input, reference).damage) faults.push(faultIn(path, it));
    }
  }
  for (const path of doubtful) {
    const fault = storageFaultOf(path, input, reference);
    if (fault) faults.push(() => fault);
  }
  for (const path of strayFiles(covered, views, reference)) {
    if (!isFree(path, 'additions')) faults.push(() => `${path} should not be there`);
  }
  return outcomeOfFaults(faults);
}

/** Worded only if it is among the first few. */
export type Fault = () => string;

export function faultIn(path: string, difference: Difference): Fault {
  return () => `in ${baseName(path)}, ${describeDifference(difference)}`;
}

export function outcomeOfFaults(faults: readonly Fault[]): Outcome {
  if (faults.length === 0) return PASSED;
  const named = faults.slice(0, FAULTS_NAMED).map((fault) => fault());
  const more = faults.length > named.length ? `; and ${faults.length - named.length} more` : '';
  return failed(named.join('; ') + more, [], named);
}

/** New documents beside the covered ones and of their type. Other new files may be the application's doing. */
export function strayFiles(covered: readonly string[], views: HomeViews, reference: Reference): string[] {
  const kinds = new Set(
    covered.filter((path) => extensionOf(path) && !path.startsWith('.config/')).map(kindOfFile),
  );
  const recorded = new Set([...covered, ...reference.documents, ...(reference.others ?? [])]);
  const present = new Set(views.home.paths);
  const exists = (path: string): boolean => present.has(path) || recorded.has(path);
  const awaited = covered.filter(
    (path) =>
      hasGeneratedName(path) && !present.has(path) && reference.seed.home.file(path).kind === 'absent',
  );
  return views.home.paths.filter((path) => {
    if (recorded.has(path) || !kinds.has(kindOfFile(path)) || baseName(path).startsWith('.')) return false;
    const counterpart = awaited.findIndex((it) => namedAlike(it, path));
    if (counterpart >= 0) awaited.splice(counterpart, 1);
    return counterpart < 0 && byProductReason(path, exists) === undefined;
  });
}
