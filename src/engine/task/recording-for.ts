import { isOwned } from '../capture/roles/owned-paths';
import { withoutFiles } from '../capture/ship';
import type { Recording, State } from '../capture/types';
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
  const used = without(leftOut, noEdit ? withoutEdit(recording) : recording);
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
  const gone = new Set([...recording.roles.keys()].filter((path) => isOwned(path, leftOut)));
  // The export refuses to leave out an edited document. Its checks still show their results meanwhile.
  for (const path of recording.changed)
    if (gone.has(path) && recording.documents.includes(path)) gone.delete(path);
  if (gone.size === 0) return recording;
  const kept = (paths: readonly string[]): string[] => paths.filter((path) => !gone.has(path));
  const trim = <S extends State>(state: S): S => ({ ...state, views: withoutFiles(state.views, gone) });
  function trimStart<Start extends Pick<Recording, 'seed' | 'shippedSeed' | 'end'>>(start: Start): Start {
    const seed = trim(start.seed);
    const end = start.end === start.seed ? seed : trim(start.end);
    return { ...start, seed, shippedSeed: trim(start.shippedSeed), end };
  }
  const { reach } = recording;
  return {
    ...trimStart(recording),
    attempts: recording.attempts.map(trim),
    variants: recording.variants.map(trimStart),
    documents: kept(recording.documents),
    secrets: recording.secrets.filter(({ file }) => !gone.has(file)),
    scrubbed: kept(recording.scrubbed),
    reach: { ...reach, spared: [...new Set([...reach.spared, ...gone])].sort() },
  };
}
