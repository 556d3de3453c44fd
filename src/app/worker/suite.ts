import { taskRefusals } from '../../engine/prove/task-refusals';
import { valuesInRecording } from '../../engine/suite/as-written';
import { fill } from '../../engine/suite/fill';
import { makeParameter } from '../../engine/suite/make-parameter';
import { metadataOf } from '../../engine/suite/metadata';
import { planTask } from '../../engine/suite/plan';
import { agentPrompt } from '../../engine/suite/prompt';
import { varies } from '../../engine/suite/suite';
import type { Plan } from '../../engine/suite/types';
import type { Task } from '../../engine/task/schema';
import type { Metadata } from '../../engine/task/suite-fields';
import { patched, unlessEmpty } from '../forms/edit';
import type { ExportSettings, RecordingRef } from '../platform/model';
import { recordingFor, WATCH } from './session';
import { documentsOf } from './setup';

export interface SuiteFacts {
  metadata: Metadata;
  files: string[];
  recordedStarts: string[];
}

export interface Preview {
  instances: { name: string; prompt: string; start?: string }[];
  dropped: Plan['dropped'];
  refusals: string[];
}

export async function suiteFacts(ref: RecordingRef, task: Task): Promise<SuiteFacts> {
  const recording = await recordingFor(ref);
  return {
    metadata: metadataOf(task, recording),
    files: [...new Set([...documentsOf(recording), ...recording.shippedSeed.views.home.paths])],
    recordedStarts: recording.variants.map(({ name }) => name),
  };
}

export function withParameter(task: Task, text: string, name: string, at?: number): Task {
  return makeParameter(task, text, name, at);
}

/** Puts the recorded value back in the parameter's blanks. Where that is not known, they stay for the author. */
export async function withoutParameter(ref: RecordingRef, task: Task, name: string): Promise<Task> {
  const values = [...valuesInRecording(task, await recordingFor(ref))];
  const own = new Map(values.filter(([key]) => key.split('.')[0] === name));
  const parameters = unlessEmpty(patched(task.parameters ?? {}, { [name]: undefined }));
  return patched(fill(task, own), { parameters });
}

/** The number of instances is the project's, and means nothing to a task that does not vary. */
export async function planFor(
  ref: RecordingRef,
  task: Task,
  { instances, randomSeed }: ExportSettings,
): Promise<Plan> {
  const refusals = taskRefusals(task);
  if (refusals.length > 0) return { entries: [], dropped: [], refusals, warnings: [] };
  const recording = await recordingFor(ref);
  return planTask(task, recording, {
    instances: varies(task, recording) ? instances : undefined,
    randomSeed,
    ...WATCH,
  });
}

/** The tasks that an export would write, each proved. */
export async function previewInstances(
  ref: RecordingRef,
  task: Task,
  settings: ExportSettings,
): Promise<Preview> {
  const { entries, dropped, refusals } = await planFor(ref, task, settings);
  return {
    instances: entries.map(({ task, start }) => ({ name: task.name, prompt: agentPrompt(task), start })),
    dropped,
    refusals: refusals.map(({ message }) => message),
  };
}
