import { InputError } from '../../engine/base/errors';
import type { Report } from '../platform/activity.svelte';
import { autosave } from '../platform/autosave.svelte';
import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import type { ProjectCapture, WorkingFolder } from '../platform/model';
import { notices, reporting } from '../platform/notices.svelte';
import { project, refOf } from '../platform/project.svelte';
import type { Label } from '../start/attempts';
import { listHandle, type ListedFolder } from '../start/listing';
import { pickFolder, type PickedFolder } from '../start/pickers';
import { filesLayer } from '../start/source-layer';
import { recorder, type Underway } from './recorder.svelte';
import { sharedScreen } from './screen.svelte';

const HOME_FOLDERS = /^(Documents|Desktop|Downloads|Music|Pictures|Videos|\..+)$/;

/** Where a working folder most likely lies in the task's home. */
export function suggestedPlace(folderName: string): string {
  return HOME_FOLDERS.test(folderName) ? folderName : `Documents/${folderName}`;
}

export function cleanPlace(place: string): string {
  return place.trim().replace(/^~(\/|$)|\/+$/g, '');
}

/** Asks leave again after a reload. Where there is no handle, the author picks the folder again. */
export async function listNow(
  { handle, name }: WorkingFolder,
  report: Report,
  mode: 'read' | 'readwrite' = 'read',
): Promise<ListedFolder> {
  if (!handle) {
    const picked = await pickFolder();
    if (picked.name === name || picked.name === '') return picked.list(report);
    throw new InputError(`That is ${picked.name}, and this recording is of ${name}. Pick ${name}.`);
  }
  if ((await handle.requestPermission({ mode })) !== 'granted') {
    throw new InputError(`The browser was not allowed to ${mode === 'read' ? 'read' : 'change'} ${name}.`);
  }
  return listHandle(handle, report);
}

/** The folder's files as this state, then the state's screenshot. */
async function mark(state: string, place: string, listed: ListedFolder, report: Report): Promise<string[]> {
  const pictures = await sharedScreen.layers(state);
  const files = { ...(await filesLayer(listed, report)), folder: place ? `${state}/${place}` : state };
  report('Keeping the files');
  return [files, ...pictures].map((layer) => holdLayer(layer));
}

export async function markStart(picked: PickedFolder, place: string, report: Report): Promise<void> {
  const layers = await mark('seed', place, await picked.list(report), report);
  await recorder.keep({
    folder: { name: picked.name, handle: picked.handle, place, start: layers[0]! },
    layers,
  });
}

export async function markEnd({ folder, layers: start }: Underway, report: Report): Promise<void> {
  const layers = [...start, ...(await mark('end', folder.place, await listNow(folder, report), report))];
  if (await engine.hasChange({ name: folder.name, layers, options: {} })) return finish({ folder, layers });
  notices.show({
    topic: 'error',
    tone: 'bad',
    text: `Nothing in “${folder.name}” has changed since the start. Save the document in the application, then mark the end. A question, or a result that only the screen shows, needs no change.`,
    action: { label: 'Go on without a change', run: () => void reporting(() => finish({ folder, layers })) },
  });
}

async function finish({ folder, layers }: Underway): Promise<void> {
  const name = folder.name || 'recording';
  project.addCaptures([{ name, layers, recordedFrom: folder }]);
  recorder.isOpen = false;
  await autosave.flush();
  if (autosave.status === 'saved') await recorder.forget();
  recorder.underway = undefined;
}

export async function markAttempt(
  capture: ProjectCapture,
  label: Label,
  report: Report,
  name?: string,
): Promise<void> {
  const folder = capture.recordedFrom!;
  const listed = await listNow(folder, report);
  const state = await engine.attemptName(refOf(capture), label, name);
  project.addLayers(capture.id, await mark(state, folder.place, listed, report));
  notices.show({ topic: 'opened', tone: 'good', text: `Recorded the attempt ${state}.` });
}
