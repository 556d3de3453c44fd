import { activity, type Report } from '../platform/activity.svelte';
import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import type { RunRef } from '../platform/model';
import { reporting } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import type { Source } from '../start/listing';
import { pickFolder } from '../start/pickers';
import { sourceLayer } from '../start/source-layer';

/** The runs that were last dropped. They are not stored: only those that the author labels join the project. */
class Reviewing {
  isOpen = $state(false);
  #dropped = $state.raw<{ opening: string; taskId?: string; runs: RunRef[] }>();

  readonly dropped = $derived(this.#dropped?.opening === project.opening ? this.#dropped : undefined);

  show(runs: RunRef[]): void {
    this.#dropped = { opening: project.opening, taskId: project.entry?.id, runs };
    this.isOpen = true;
  }
}

export const reviewing = new Reviewing();

export async function reviewLayers(layers: string[]): Promise<void> {
  reviewing.show(await engine.runsIn(layers, project.ref!));
}

export function openRuns(list: (report: Report) => Promise<Source[]>): Promise<void> {
  return activity.run('Opening the runs', async (report) => {
    const layers: string[] = [];
    for (const source of await list(report)) layers.push(holdLayer(await sourceLayer(source, report)));
    await reviewLayers(layers);
  });
}

export function pickRuns(): Promise<void> {
  return reporting(async () => {
    const folder = await pickFolder();
    await openRuns(async (report) => [await folder.list(report)]);
  });
}
