import { isStatePath } from '../capture/roles/places';
import type { HomeViews } from '../capture/types';
import { isTimestamp } from '../base/timestamp';
import { gradeCheck } from '../grade/grade';
import type { FileCheck } from '../checks/schemas';
import type { FileChange } from './file-change';
import { noChecksNote, readingNotes } from './notes/file';
import { planForLines } from './suggest/lines';
import { planForPlaces } from './suggest/places';
import { planForRows } from './suggest/rows';
import type { Claim, Plan, Suggestion } from './suggest/suggestion';
import type { Note } from './types';

const MAX = { checks: 10, noiseChecksInADocument: 3, guards: 4, countGuards: 1 };
/** Each try reads the file at both ends, so a change of a thousand like parts does not get a thousand. */
const TRIES_A_CHECK = 12;

export interface FileDraft {
  checks: FileCheck[];
  guards: FileCheck[];
  notes: Note[];
  onlyNoise: boolean;
}

/** Keeps the checks that fail on the seed and pass on the end, and the guards that pass on both. */
export function draftFile(change: FileChange, seed: HomeViews, end: HomeViews): FileDraft {
  const { file, role } = change;
  const plan = planFor(change);
  const inFile = ({ kind, ...claim }: Claim): FileCheck => ({ kind, file, ...claim }) as FileCheck;
  const seen = new Set<string>();
  function keep<T>(candidates: Iterable<T>, claimOf: (it: T) => Claim, limit: number, onSeed: boolean): T[] {
    const kept: T[] = [];
    let tries = TRIES_A_CHECK * limit;
    for (const candidate of limit > 0 ? candidates : []) {
      const check = inFile(claimOf(candidate));
      const wording = JSON.stringify(check);
      if (!seen.has(`${onSeed}${wording}`) && !demandsTime(check)) {
        seen.add(`${onSeed}${wording}`);
        const before = gradeCheck(check, { views: seed });
        if (before.passed === onSeed && !before.undecided && gradeCheck(check, { views: end }).passed)
          kept.push(candidate);
      }
      if (kept.length === limit || --tries === 0) break;
    }
    return kept;
  }
  const checksAmong = (candidates: Iterable<Suggestion> = [], limit = 0): Suggestion[] =>
    keep(candidates, (it) => it.claim, limit, false);
  const guardsAmong = (candidates: Iterable<Claim> = [], limit: number): Claim[] =>
    keep(candidates, (it) => it, limit, true);

  const onlyNoise = plan.onlyNoise ?? false;
  const limit =
    onlyNoise && role === 'document' && !isStatePath(file) ? MAX.noiseChecksInADocument : MAX.checks;
  const presence = checksAmong(presenceOf(change), 1);
  const counts = checksAmong(plan.counts, plan.maxCounts);
  const kept = [...presence, ...checksAmong(plan.checks, limit - presence.length - counts.length), ...counts];
  const guards =
    kept.length === 0
      ? []
      : [...guardsAmong(plan.guards?.(kept), MAX.guards), ...guardsAmong(plan.countGuards, MAX.countGuards)];
  const notes = [...(plan.notes?.(kept) ?? []), ...readingNotes(change)];
  if (kept.length === 0 && notes.length === 0) notes.push(noChecksNote(change));
  return {
    checks: kept.map(({ claim }) => inFile(claim)),
    guards: guards.map((claim) => ({ ...inFile(claim), guard: true })),
    notes: notes.map((note) => ({ ...note, file })),
    onlyNoise,
  };
}

function presenceOf({ seed, end }: FileChange): Suggestion[] {
  return seed.present === end.present
    ? []
    : [{ claim: { kind: end.present ? 'file_present' : 'file_absent' } }];
}

function planFor({ seed, end, comparison }: FileChange): Plan {
  // The export takes no pointer into a file that is text at either end.
  const wasText = seed.parsed?.format === 'text';
  if (!end.present) return { checks: [] };
  if (comparison.by === 'lines') return planForLines(comparison.lines);
  if (comparison.by === 'rows') return planForRows(comparison.tables);
  return comparison.by === 'places' && !wasText ? planForPlaces(comparison) : { checks: [] };
}

function demandsTime(check: FileCheck): boolean {
  const value = 'value' in check ? check.value : 'exact' in check ? check.exact : undefined;
  return typeof value === 'string' && isTimestamp(value);
}
