import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import { notices } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';

/** Adds what `checksmith readers` recorded to the answers that the open capture has. */
export async function addReaderAnswers(file: File): Promise<void> {
  const { capture, ref } = project;
  if (!capture || !ref) return;
  project.addLayers(capture.id, [holdLayer(await engine.answersLayer(ref, await file.text()))]);
  notices.show({ topic: 'opened', tone: 'good', text: `Added the readers’ answers to ${capture.name}.` });
}
