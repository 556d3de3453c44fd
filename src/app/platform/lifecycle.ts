import { recorder } from '../record/recorder.svelte';
import { sharedScreen } from '../record/screen.svelte';
import { fileSource } from '../start/listing';
import { open, pickArchives } from '../start/open';
import { autosave, describeStorageFault } from './autosave.svelte';
import { releaseLayersBut } from './layers';
import { notices, reporting } from './notices.svelte';
import { project } from './project.svelte';
import { sweepLayers } from './storage';
import { markOpen, projectToReopen } from './tabs';
import { keepOffline } from './updates';

function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** Reopens the work where it was. Resolves once it is known which screen to show. */
export async function begin(): Promise<void> {
  try {
    const id = await projectToReopen();
    if (id) await reporting(() => autosave.open(id));
  } catch (error) {
    const text = `${describeStorageFault(error)}, so keep your work in a project file.`;
    notices.show({ topic: 'storage', tone: 'warn', text });
  }
  await recorder.resume();
  window.launchQueue?.setConsumer(({ files }) => {
    // Chromium may hand the file over again at a reload, when the work on it has just been reopened.
    if (files.length === 0 || wasReloaded()) return;
    void open(() => Promise.all(files.map(async (file) => fileSource(await file.getFile()))));
  });
  if (import.meta.env.PROD) keepOffline();
}

export async function closeProject(): Promise<void> {
  if (!(await autosave.mayLeave())) return;
  project.close();
  markOpen(undefined);
  sharedScreen.stop();
  for (const topic of ['conflict', 'opened', 'error']) notices.dismiss(topic);
  releaseLayersBut(recorder.underway?.layers ?? []);
  await sweepLayers().catch(() => undefined);
}

export function warnBeforeLoss(event: BeforeUnloadEvent): void {
  if (!autosave.secureNow()) event.preventDefault();
}

export function handleShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
  const action = { s: () => autosave.saveToFile(), o: pickArchives }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  void action();
}
