import { activity, type Report } from '../platform/activity.svelte';
import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import { notices, reporting } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import type { Source } from './listing';
import { pickFolder } from './pickers';
import { sourceLayer } from './source-layer';

export type Label = 'right' | 'wrong';

/** Adds each layer to the open capture as a state named `right-…` or `wrong-…`. */
export async function addAttempts(layers: readonly string[], label: Label, report: Report): Promise<void> {
  const id = project.capture?.id;
  for (const layer of layers) {
    if (!project.ref || project.capture?.id !== id) return;
    const attempt = await engine.attemptLayer(project.ref, layer, label);
    report('Adding the attempt');
    project.addLayers(id!, [holdLayer(attempt)]);
    notices.show({ topic: 'opened', tone: 'good', text: `Added the attempt ${attempt.folder}.` });
  }
}

export function openAttempts(list: (report: Report) => Promise<Source[]>, label: Label): Promise<void> {
  return activity.run('Adding the attempt', async (report) => {
    const layers: string[] = [];
    for (const source of await list(report)) layers.push(holdLayer(await sourceLayer(source, report)));
    await addAttempts(layers, label, report);
  });
}

export function pickAttempt(label: Label): Promise<void> {
  return reporting(async () => {
    const folder = await pickFolder();
    await openAttempts(async (report) => [await folder.list(report)], label);
  });
}
