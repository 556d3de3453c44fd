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
  const packed = layerById(folder.start) as PackedFiles;
  const start = unpack(packed);
  const steps = await planRestore(
    { files: start, folders: packed.folders ?? [] },
    { files: now, folders: listed.folders },
  );
  return { steps, start, now };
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

async function apply(
  root: FileSystemDirectoryHandle,
  { path, action }: RestoreStep,
  file?: TreeFile,
): Promise<void> {
  const names = path.replace(/\/$/, '').split('/');
  const parent = await parentOf(root, names);
  // Never recursive: a folder may hold names that the browser does not list, of which no copy was kept.
  if (action === 'remove') return parent.removeEntry(names.at(-1)!);
  if (!file) return void (await parent.getDirectoryHandle(names.at(-1)!, { create: true }));
  const bytes = await file.read();
  const stream = await (await parent.getFileHandle(names.at(-1)!, { create: true })).createWritable();
  await stream.write(bytes as Uint8Array<ArrayBuffer>);
  await stream.close();
}

/** Gives a line for each file or folder that is still not as it was at the start. */
export async function restore(
  capture: ProjectCapture,
  restoration: Restoration,
  report: Report,
): Promise<string[]> {
  await keepCopy(capture, restoration);
  const start = new Map(restoration.start.map((file) => [file.path, file]));
  // Removals first, since a file may stand where the start had a folder; and a folder after what it holds.
  const steps = restoration.steps.toSorted(
    (a, b) => Number(b.action === 'remove') - Number(a.action === 'remove') || b.path.length - a.path.length,
  );
  const left: string[] = [];
  for (const [done, step] of steps.entries()) {
    report('Restoring the start', done, steps.length);
    const { path, action } = step;
    if (action === 'leave') left.push(`${path} could not be read, and was left alone.`);
    else
      await apply(capture.recordedFrom!.handle!, step, start.get(path)).catch((error: unknown) =>
        left.push(
          path.endsWith('/') && action === 'remove'
            ? `${path} stays, since it holds files that the browser cannot remove.`
            : `${path} could not be restored: ${messageOf(error)}`,
        ),
      );
  }
  return left;
}
