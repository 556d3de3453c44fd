import { hasGeneratedName, namedAlike } from '../../base/tokens';
import { isStatePath } from '../../capture/roles/places';
import type { HomeViews } from '../../capture/types';
import { FreePlaces } from '../../diff/free-places';
import { RecordedChange, type Findings } from '../../diff/recorded-change';
import type { Rule } from '../../diff/rule';
import type { LensName } from '../../formats/lens';
import { fileParts } from '../../formats/tree/file-parts';
import { sameFile } from '../covered-files';
import { canonicalFor } from '../match';
import { failed, Stop, undecided } from '../outcome';
import type { GradeInput, Reference } from '../types';
import type { RecordedCheck } from './schema';

const NOTHING_FOUND: Findings = { undone: [], damage: [], freedBy: [] };
const changes = new WeakMap<Reference, Map<string, RecordedChange>>();

/** The lens that the file is compared through: one that reads it in the recording. */
export function recordedLens({ seed, end }: Reference, path: string): LensName | undefined {
  const views = end.home.file(path).kind === 'file' ? end : seed;
  const lens = views.lensFor(path);
  return lens && views.open(path, lens).kind === 'view' ? lens : undefined;
}

/** Kept with the reference, so that a host which grades many states compares seed and end once. */
export function recordedChange(
  reference: Reference,
  path: string,
  homeSpellings: readonly string[] = [],
): RecordedChange {
  const known = changes.get(reference) ?? changes.set(reference, new Map()).get(reference)!;
  const key = [path, ...homeSpellings].join('\0');
  if (!known.has(key)) {
    const lens = recordedLens(reference, path);
    const seed = (): ReturnType<typeof fileParts> => fileParts(reference.seed, path, lens);
    known.set(
      key,
      new RecordedChange(fileParts(reference.end, path, lens)!, seed, canonicalFor({ homeSpellings })),
    );
  }
  return known.get(key)!;
}

/** The policy's rules that a check applies. */
export function policyFor({ kind }: RecordedCheck, { policy = [] }: GradeInput): readonly Rule[] {
  return kind === 'as_recorded' ? policy.filter((it) => !it.loosensEdit) : policy;
}

/** Stops the check when the graded file cannot be compared. `found` is its path, if that is not `path`. */
export function findingsIn(
  path: string,
  check: RecordedCheck,
  input: GradeInput,
  reference: Reference,
  found = path,
): Findings {
  const { views } = input;
  if (found === path && sameFile(views, reference.end, path)) return NOTHING_FOUND;
  const lens = recordedLens(reference, path);
  const [graded, recorded] = [views.open(found, lens), reference.end.open(path, lens)];
  if (graded.kind === 'absent') throw new Stop(failed(`${path} is not there`));
  const isUnread = views.home.file(found).kind !== 'file';
  if (graded.kind === 'unviewable' && (recorded.kind === 'view' || isUnread)) {
    const reason = `${found} cannot be read: ${graded.reason}`;
    throw new Stop(graded.undecided ? undecided(reason) : failed(reason));
  }
  const change = recordedChange(reference, path, input.homeSpellings);
  return change.judge(
    fileParts(views, found, lens)!,
    new FreePlaces(path, check, policyFor(check, input)),
    isStatePath(path),
  );
}

/** The graded home's files that may stand for one that the recording made. */
export function counterpartsOf(path: string, views: HomeViews, reference: Reference): string[] {
  const isMade = (it: string): boolean => reference.seed.home.file(it).kind === 'absent';
  if (!hasGeneratedName(path) || !isMade(path)) return [path];
  const recorded = new Set([...reference.documents, ...(reference.others ?? [])]);
  const isNew = (it: string): boolean =>
    !recorded.has(it) || (isMade(it) && !Object.hasOwn(reference.digests ?? {}, it));
  const alike = views.home.paths.filter((it) => namedAlike(it, path) && isNew(it));
  return alike.length > 0 ? alike : [path];
}
