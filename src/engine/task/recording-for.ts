import { viewHome } from '../capture/home-views';
import { isOwned } from '../capture/roles/owned-paths';
import type { Recording, State } from '../capture/types';
import { ABSENT } from '../base/home';
import { asksForNoEdit } from './checks';
import type { Task } from './schema';

// Much is cached by recording, so the same use must give the same object.
const uses = new WeakMap<Recording, Map<string, Recording>>();

/**
 * The recording as this task uses it. Files that the task leaves out are in no state. For a task that asks
 * for no edit, the seed is also the end, and the attempts at the recorded edit do not count.
 */
export function recordingFor(task: Task, recording: Recording): Recording {
  const leftOut = task.leave_out ?? [];
  const noEdit = asksForNoEdit(task);
  if (leftOut.length === 0 && !noEdit) return recording;
  const key = JSON.stringify([noEdit, leftOut]);
  const known = uses.get(recording)?.get(key);
  if (known) return known;
  const trimmed = without(leftOut, recording);
  const used = noEdit ? withoutEdit(trimmed) : trimmed;
  for (const it of [recording, used]) uses.set(it, (uses.get(it) ?? new Map()).set(key, used));
  return used;
}

function withoutEdit(recording: Recording): Recording {
  const { seed, variants, documents } = recording;
  return {
    ...recording,
    end: seed,
    attempts: [],
    changed: [],
    documents: documents.filter((path) => seed.views.home.file(path).kind !== 'absent'),
    variants: variants.map((variant) => ({ ...variant, end: variant.seed })),
  };
}

function without(leftOut: readonly string[], recording: Recording): Recording {
  const seeded = new Set(recording.shippedSeed.views.home.paths);
  const gone = new Set([...seeded].filter((path) => isOwned(path, leftOut)));
  if (gone.size === 0) return recording;
  const kept = (paths: readonly string[]): string[] => paths.filter((path) => !gone.has(path));
  // What the edit itself writes is still there afterwards.
  const stillGone = new Set([...gone].filter((path) => !recording.changed.includes(path)));
  function trim<S extends State>(state: S, missing: ReadonlySet<string>): S {
    const { home, toolkit } = state.views;
    const paths = home.paths.filter((path) => !missing.has(path));
    return {
      ...state,
      views: viewHome({ paths, file: (path) => (missing.has(path) ? ABSENT : home.file(path)) }, toolkit),
    };
  }
  function trimStart<Start extends Pick<Recording, 'seed' | 'shippedSeed' | 'end'>>(start: Start): Start {
    const seed = trim(start.seed, gone);
    const end = start.end === start.seed ? seed : trim(start.end, stillGone);
    return { ...start, seed, shippedSeed: trim(start.shippedSeed, gone), end };
  }
  return {
    ...trimStart(recording),
    attempts: recording.attempts.map((attempt) => trim(attempt, stillGone)),
    variants: recording.variants.map(trimStart),
    documents: recording.documents.filter((path) => !stillGone.has(path)),
    scrubbed: kept(recording.scrubbed),
  };
}
