import type { Report } from '../platform/activity.svelte';
import { engine } from '../platform/engine.svelte';
import { notices } from '../platform/notices.svelte';
import { project, type NewCapture } from '../platform/project.svelte';
import { plural } from '../ui/plural';

export async function addCaptures(
  sources: NewCapture[],
  report: Report,
  projectName?: string,
): Promise<void> {
  // Of many, a bad one shows its fault in the table of tasks.
  if (sources.length === 1) await engine.tryCapture({ ...sources[0]!, options: {} });
  report('Opening');
  const grows = project.isOpen;
  project.addCaptures(sources, projectName);
  if (!grows && sources.length === 1) return;
  const added = sources.length === 1 ? sources[0]!.name : plural(sources.length, 'capture');
  notices.show({ topic: 'opened', tone: 'good', text: `Added ${added} to the project. See “All tasks”.` });
}
