import type { TreeFile } from '../../engine/capture/types';
import { InputError, messageOf } from '../../engine/base/errors';
import type { Report } from '../platform/activity.svelte';
import { autosave } from '../platform/autosave.svelte';
import { holdLayer, layerById } from '../platform/layers';
import type { PackedFiles, ProjectCapture, WorkingFolder } from '../platform/model';
import { pack, unpack } from '../platform/packs';
import { project } from '../platform/project.svelte';
import { listNow } from './marks';
import { planRestore, type RestoreStep } from './restore-plan';

export interface Restoration {
  steps: RestoreStep[];
  start: TreeFile[];
  now: TreeFile[];
}

export async function prepareRestore(folder: WorkingFolder, report: Report): Promise<Restoration> {
  const listed = await listNow(folder, report, 'readwrite');
  const now = unpack(
    await pack(folder.name, listed.files, (done, total) => report('Comparing', done, total)),
  );
  const start = unpack(layerById(folder.start) as PackedFiles);
  return { steps: await planRestore(start, now), start, now };
}

/** Nothing is written unless the copy is in the store first. */
async function keepCopy(capture: ProjectCapture, { steps, now }: Restoration): Promise<void> {
  const folder = capture.recordedFrom!;
  const lost = new Set(steps.filter(({ action }) => action !== 'leave').map(({ path }) => path));
  const files = now.filter(({ path }) => lost.has(path));
  if (files.length === 0) return;
  const layer = holdLayer({ name: folder.name, ...(await pack(folder.name, files)) });
  const copies = [...(folder.copies ?? []), { at: Date.now(), layer }];
  project.updateCapture(capture.id, { recordedFrom: { ...folder, copies } });
  await autosave.flush();
  if (autosave.status !== 'saved') {
    throw new InputError(`No copy could be kept in this browser, so ${folder.name} was left as it is.`);
  }
}

async function parentOf(
  root: FileSystemDirectoryHandle,
  names: string[],
): Promise<FileSystemDirectoryHandle> {
  let folder = root;
  for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
  return folder;
}

async function apply(root: FileSystemDirectoryHandle, path: string, file?: TreeFile): Promise<void> {
  const names = path.split('/');
  const parent = await parentOf(root, names);
  if (!file) return parent.removeEntry(names.at(-1)!);
  const bytes = await file.read();
  const stream = await (await parent.getFileHandle(names.at(-1)!, { create: true })).createWritable();
  await stream.write(bytes as Uint8Array<ArrayBuffer>);
  await stream.close();
}

export async function restore(
  capture: ProjectCapture,
  restoration: Restoration,
  report: Report,
): Promise<void> {
  await keepCopy(capture, restoration);
  const start = new Map(restoration.start.map((file) => [file.path, file]));
  // Removals first: a file may stand where the start had a folder.
  const steps = restoration.steps
    .filter(({ action }) => action !== 'leave')
    .sort((a, b) => Number(b.action === 'remove') - Number(a.action === 'remove'));
  const faults: string[] = [];
  for (const [done, { path }] of steps.entries()) {
    report('Restoring the start', done, steps.length);
    await apply(capture.recordedFrom!.handle!, path, start.get(path)).catch((error: unknown) =>
      faults.push(`${path} could not be restored: ${messageOf(error)}`),
    );
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
}
