import { activity } from '../platform/activity.svelte';
import { download } from '../platform/download';
import { engine } from '../platform/engine.svelte';
import { notices } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import { plural } from '../ui/plural';

/** Proves the open task and downloads its bundle. A refusal is shown, and nothing is downloaded. */
export function downloadBundle(): Promise<void> {
  return activity.run('Proving the task', async () => {
    const { ref, task, settings } = project;
    if (!ref || !task) return;
    const { zip, dropped } = await engine.exportTask(ref, task, settings);
    download(`${task.name}.zip`, zip);
    if (dropped === 0) return;
    const text = `Left out ${plural(dropped, 'instance')} that could not be proved. The Suite tab says why.`;
    notices.show({ topic: 'export', tone: 'warn', text });
  });
}
