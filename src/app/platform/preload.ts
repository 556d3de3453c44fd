import { warmEngine } from './engine.svelte';

export const loadWorkbench = () => import('../workbench/Workbench.svelte');
export const loadProjectBar = () => import('./ProjectBar.svelte');

let asked = false;

/** Fetches what an open capture needs while the author chooses one. A failure is said when the part is shown. */
export function preload(): void {
  if (asked) return;
  asked = true;
  warmEngine();
  for (const load of [loadWorkbench, loadProjectBar]) load().catch(() => undefined);
}
