import { SvelteMap } from 'svelte/reactivity';
import type { SuiteRow } from '../../engine/suite/suite';
import { background } from '../platform/engine.svelte';
import type { ProjectData, ProjectTask } from '../platform/model';
import { project } from '../platform/project.svelte';

interface Known {
  /** All that the row depends on. Each part is replaced when it changes, so identity tells. */
  basis: unknown[];
  row: SuiteRow;
}

const known = new SvelteMap<string, Known>();

function basisOf(entry: ProjectTask): unknown[] {
  return [entry.task, project.captureOf(entry), project.instances, project.randomSeed];
}

/** Undefined until the task, as it now stands, has been proved or refused. */
export function statusOf(entry: ProjectTask): SuiteRow | undefined {
  const found = known.get(entry.id);
  if (!found || basisOf(entry).some((part, index) => part !== found.basis[index])) return undefined;
  const { row } = found;
  const isRepeated =
    entry.task && project.tasks.find(({ task }) => task?.name === entry.task!.name) !== entry;
  return isRepeated ? { ...row, refusals: [...row.refusals, 'An earlier task has the same name.'] } : row;
}

export async function findStatus(entry: ProjectTask): Promise<void> {
  const basis = basisOf(entry);
  const alone: ProjectData = { ...project.data!, tasks: [entry], captures: [project.captureOf(entry)!] };
  const [row] = await background.suiteRows(alone);
  known.set(entry.id, { basis, row: row! });
}
