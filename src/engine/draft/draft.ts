import { isOwned } from '../capture/roles/owned-paths';
import type { Recording } from '../capture/types';
import { referenceOf } from '../grade/reference';
import type { FileCheck } from '../checks/schemas';
import { MAX_CHECKS } from '../task/schema';
import { draftFile } from './draft-file';
import { fileChange, isReal, type FileChange } from './file-change';
import { netChange } from './net-change';
import { isDconf, notesForNoFiles } from './notes/capture';
import type { Draft, DraftFile, Note } from './types';
import { VALUE_LIMITS, valuesOf } from './values/values';
import { fileVersion } from './versions';

export const PLACEHOLDER_PROMPT = 'REPLACE: say what the user asks for, and name the application.';

/** Describes the recorded change, and suggests checks and guards for it. */
export function draft(recording: Recording): Draft {
  const { application, ownedPaths, seed, end } = recording;
  // Checks are made for the files as a bundle ships them, without the recorder's home and host.
  const shipped = { seed: recording.shippedSeed.views, end: referenceOf(recording).end };
  const changes = recording.changed
    .filter((file) => isOwned(file, ownedPaths) && !isDconf(file))
    .map((file) => {
      const seedViews = shipped.seed.home.file(file).kind === 'absent' ? seed.views : shipped.seed;
      return fileChange(file, recording.roles.get(file) ?? 'unrelated', seedViews, shipped.end);
    })
    .filter(isReal);
  const covered = coveredFiles(changes, recording);
  const drafts = covered
    .map((change) => draftFile(change, shipped.seed, shipped.end))
    .sort((a, b) => Number(a.onlyNoise) - Number(b.onlyNoise));

  const room = { bytes: VALUE_LIMITS.draftBytes };
  const files = [...new Set([...covered, ...changes])].map((change): DraftFile => {
    const withView = covered.includes(change);
    const { file, role, comparison } = change;
    return {
      file,
      role,
      baseline: fileVersion(seed.name, change.seed, withView),
      final: fileVersion(end.name, change.end, withView),
      change: netChange(change),
      ...(comparison.by === 'places' ? valuesOf(comparison, room) : { values: [], values_cut: false }),
    };
  });
  const checks = drafts.flatMap((it) => it.checks).slice(0, MAX_CHECKS);
  const guards = drafts
    .flatMap((it) => it.guards)
    .filter((guard) => checks.some((it) => fileOf(it) === fileOf(guard)));
  return {
    application: {
      environment: application.environment,
      title: application.title,
      window_class: application.windowClass,
    },
    owned_paths: ownedPaths,
    checkpoints: { baseline: seed.name, final: end.name },
    files,
    task: { name: 'change', prompt: PLACEHOLDER_PROMPT, checks: numbered('check', checks) },
    guards: numbered('guard', guards),
    notes:
      files.length === 0
        ? notesForNoFiles(recording)
        : covered.length === 0
          ? [NOTHING_TO_DRAFT]
          : drafts.flatMap((it) => it.notes),
  };
}

const NOTHING_TO_DRAFT: Note = {
  code: 'no_checks',
  message:
    'Only locks, backups and the like changed, and those get no checks. Name one in the prompt if it is the task.',
};

/** The changed documents; or else the application's own files, those that hold the edit first. */
function coveredFiles(changes: readonly FileChange[], { documents, leftovers }: Recording): FileChange[] {
  const isDocument = new Set(documents);
  const edited = changes.filter(({ file, role }) => role === 'document' && isDocument.has(file));
  if (edited.length > 0) return edited;
  return changes
    .filter(({ file, role }) => role === 'application_state' && !leftovers.includes(file))
    .sort((a, b) => Number(isDocument.has(b.file)) - Number(isDocument.has(a.file)));
}

function fileOf(check: FileCheck): string | undefined {
  return 'file' in check ? check.file : undefined;
}

function numbered(prefix: string, checks: readonly FileCheck[]): FileCheck[] {
  return checks.map((check, i) => ({ id: `${prefix}-${i + 1}`, ...check }));
}
