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
  return [entry.task, project.captureOf(entry), project.target, project.instances, project.randomSeed];
}

function rowOf(entry: ProjectTask): SuiteRow | undefined {
  const found = known.get(entry.id);
  return found && basisOf(entry).every((part, index) => part === found.basis[index]) ? found.row : undefined;
}

/** Undefined until the task, as it now stands, has been proved or refused. */
export function statusOf(entry: ProjectTask): SuiteRow | undefined {
  const row = rowOf(entry);
  // A task that is not drafted yet gets a name that no other has.
  if (!row || !entry.task) return row;
  const earlier = project.tasks.slice(0, project.tasks.indexOf(entry)).filter(({ task }) => task);
  const taken = earlier.flatMap((it) => rowOf(it)?.tasks ?? []);
  const clash = row.tasks.find((name) => taken.includes(name));
  return clash ? { ...row, refusals: [`An earlier task is also named ${clash}. Rename one.`] } : row;
}

export async function findStatus(entry: ProjectTask): Promise<void> {
  const basis = basisOf(entry);
  const alone: ProjectData = { ...project.data!, tasks: [entry], captures: [project.captureOf(entry)!] };
  const [row] = await background.suiteRows(alone);
  known.set(entry.id, { basis, row: row! });
}
