import { buildDataset } from '../../engine/bundle/bundle';
import type { BundleEntry, BundleFile, Target } from '../../engine/bundle/types';
import { bundleWarnings } from '../../engine/bundle/warnings';
import { zipBundle } from '../../engine/bundle/zip';
import { membersOfProject } from '../../engine/suite/members';
import { planSuite, type SuiteRow } from '../../engine/suite/suite';
import type { Task } from '../../engine/task/schema';
import { InputError } from '../../engine/base/errors';
import type { ExportSettings, ProjectData, RecordingRef } from '../platform/model';
import { projectFor, reportProgress, WATCH } from './session';
import { planFor } from './suite';
import { toolkit } from './toolkit';
import { loadVerifierParts } from './verifier-parts';

async function filesOf(entries: BundleEntry[], target: Target | undefined): Promise<BundleFile[]> {
  reportProgress('Writing the bundle');
  return buildDataset(entries, { parts: await loadVerifierParts(), target });
}

/** Rejects, with each refusal, unless the task is proved. */
export async function exportTask(
  ref: RecordingRef,
  task: Task,
  settings: ExportSettings,
): Promise<{ zip: Uint8Array; dropped: number }> {
  const { entries, refusals, dropped } = await planFor(ref, task, settings);
  if (refusals.length > 0) {
    throw new InputError(
      ['The task cannot be exported yet.', ...refusals.map((it) => it.message)].join('\n'),
    );
  }
  return { zip: zipBundle(await filesOf(entries, settings.target)), dropped: dropped.length };
}

async function planProject(data: ProjectData): ReturnType<typeof planSuite> {
  const members = membersOfProject(await projectFor(data), toolkit);
  return planSuite(members, {
    instances: data.instances,
    randomSeed: data.randomSeed,
    warningsOf: ({ task, recording }) => bundleWarnings(task, recording, data.target),
    ...WATCH,
  });
}

/** One row for each of the project's tasks. */
export async function suiteRows(data: ProjectData): Promise<SuiteRow[]> {
  return (await planProject(data)).rows;
}

/** All the tasks that can be proved, as one dataset. There is no zip when none can. */
export async function exportProject(data: ProjectData): Promise<{ zip?: Uint8Array; rows: SuiteRow[] }> {
  const { entries, rows } = await planProject(data);
  return { rows, zip: entries.length > 0 ? zipBundle(await filesOf(entries, data.target)) : undefined };
}
