import type { Recording } from '../../engine/capture/types';
import type { FreePlace } from '../../engine/checks/schemas';
import { draftFor } from '../../engine/prove/answers';
import type { Recommendation } from '../../engine/recommend/types';
import { withBlanksOf } from '../../engine/suite/as-written';
import { taskNameFor } from '../../engine/suite/names';
import type { Task } from '../../engine/task/schema';
import type { RecordingRef } from '../platform/model';
import { recordingFor, reportProgress } from './session';

/** What a draft depends on, beside the recording and its prompt. */
export interface Steering extends Pick<Task, 'choices' | 'set_aside'> {
  free?: FreePlace[];
  /** The task, when it has parameters. */
  varied?: Task;
}

const drafts = new WeakMap<Recording, Map<string, Recommendation>>();

export async function recommendation(
  ref: RecordingRef,
  { varied, ...steering }: Steering = {},
): Promise<Recommendation> {
  const recording = await recordingFor(ref);
  const known = drafts.get(recording) ?? drafts.set(recording, new Map()).get(recording)!;
  const key = JSON.stringify(steering);
  if (!known.has(key)) {
    reportProgress('Drafting the checks');
    const prompt = ref.options.prompt ?? recording.prompt ?? '';
    known.set(key, draftFor({ name: taskNameFor(recording.name), prompt, ...steering }, recording));
  }
  const draft = known.get(key)!;
  if (!varied) return draft;
  const blanked = withBlanksOf(varied, recording);
  const withBlanks = <Part extends Pick<Task, 'checks'>>(part: Part): Part => ({
    ...part,
    checks: blanked(part.checks),
  });
  return {
    ...draft,
    task: withBlanks(draft.task),
    edits: draft.edits.map(withBlanks),
    changes: draft.changes.map((change) => ({ ...change, items: change.items.map(withBlanks) })),
  };
}
