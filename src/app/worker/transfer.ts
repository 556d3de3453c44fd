import type { BundleFile } from '../../engine/bundle/types';
import { zipBundle } from '../../engine/bundle/zip';
import { holdsStates, isCapture, openCapture } from '../../engine/capture/open';
import { isProject, readProject, writeProject } from '../../engine/capture/project';
import { READER_ANSWERS_FILE } from '../../engine/capture/reader-answers';
import { readText, readWithinLimit, subTree, topFolders } from '../../engine/capture/tree';
import { zipTree } from '../../engine/capture/zip-tree';
import type { FileTree, RecordingOptions } from '../../engine/capture/types';
import { taskIn } from '../../engine/suite/members';
import type { Task } from '../../engine/task/schema';
import { InputError, messageOf } from '../../engine/base/errors';
import type { ExportSettings, Layer, ProjectData, ProjectTask, RecordingRef } from '../platform/model';
import { layerTree, treeLayer, wrapperOf } from './layer-tree';
import { layerFor, projectFor, recordingFor, reportProgress, treeFor, WATCH } from './session';
import { isEditable } from './task-text';

export interface OpenedProject extends ExportSettings {
  name: string;
  captures: { id: string; options: RecordingOptions; layer: Layer }[];
  tasks: ProjectTask[];
}

export type Contents =
  | { kind: 'capture' }
  | { kind: 'captures'; layers: Layer[]; tasks: (Task | undefined)[]; faults: string[] }
  | { kind: 'project'; project: OpenedProject }
  /** `other` is whole and no capture, so it may yet be a state of one. */
  | { kind: 'other' | 'damaged'; why: string };

/** What a dropped folder or zip holds. In a pair, a zip of the folder `before` alone is a state and no capture. */
export async function inspect(layerId: string, isInPair = false): Promise<Contents> {
  try {
    const tree = await layerTree(await layerFor(layerId));
    if (isProject(tree)) return { kind: 'project', project: await unpackProject(tree) };
    if (isInPair && wrapperOf(tree)?.toLowerCase() === stemOf(tree).toLowerCase() && holdsStates(tree))
      return { kind: 'other', why: `${tree.name} holds only the start. Drop it together with the end.` };
    const { captures, faults } = await capturesAmong(tree);
    if (captures.length > 0) return await unpackCaptures(captures, faults);
    if (isCapture(tree)) return { kind: 'capture' };
    return { kind: 'other', why: await openCapture(tree).then(() => '', messageOf) };
  } catch (error) {
    return { kind: 'damaged', why: messageOf(error) };
  }
}

/** The folders and zips that lie side by side and are captures. None when the tree is one capture. */
async function capturesAmong(tree: FileTree): Promise<{ captures: FileTree[]; faults: string[] }> {
  const zips = tree.files.filter(({ path }) => /^[^/.][^/]*\.zip$/i.test(path));
  const folders = topFolders(tree).map((name) => subTree(tree, name, name));
  if (holdsStates(tree)) return { captures: [], faults: [] };
  if (zips.length === 0 && folders.length === 1) return capturesAmong(folders[0]!);
  const [captures, faults]: [FileTree[], string[]] = [folders.filter(isCapture), []];
  if (zips.length === 0 && isCapture(tree)) return { captures: [], faults };
  for (const zip of zips) {
    try {
      const inner = await zipTree(new Blob([(await readWithinLimit(zip)).slice()]), zip.path);
      await openCapture(inner);
      captures.push({ ...inner, name: stemOf(inner) });
    } catch (error) {
      faults.push(error instanceof InputError ? error.message : `${zip.path}: ${messageOf(error)}.`);
    }
  }
  return { captures, faults };
}

function stemOf({ name }: FileTree): string {
  return name.replace(/\.zip$/i, '');
}

/** Two copies of a home. A zip of a folder has that folder on top, which is no part of the home. */
export async function homeLayers(before: string, after: string): Promise<[Layer, Layer]> {
  const layers = await Promise.all([layerFor(before), layerFor(after)]);
  const trees = await Promise.all(layers.map(layerTree));
  const wrappers = trees.map(wrapperOf);
  const homeOf = (index: number): Layer | Promise<Layer> => {
    const [layer, tree, wrapper] = [layers[index]!, trees[index]!, wrappers[index]];
    const isWrapped =
      layer.kind === 'zip' &&
      wrapper !== undefined &&
      !topFolders(trees[1 - index]!).includes(wrapper) &&
      (wrapper === stemOf(tree) || wrappers[1 - index] !== undefined);
    return isWrapped ? treeLayer(subTree(tree, wrapper, tree.name)) : layer;
  };
  return [await homeOf(0), await homeOf(1)];
}

async function layersOf(trees: readonly FileTree[]): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const tree of trees) {
    reportProgress('Unpacking the captures', layers.length, trees.length);
    layers.push(await treeLayer(tree));
  }
  return layers;
}

/** Each starts from its own task file where it has one, as on the command line. */
async function unpackCaptures(trees: readonly FileTree[], faults: string[]): Promise<Contents> {
  const taskOf = (tree: FileTree) =>
    taskIn(tree).catch((error: unknown) => void faults.push(messageOf(error)));
  const tasks = await Promise.all(trees.map(taskOf));
  return { kind: 'captures', layers: await layersOf(trees), tasks, faults };
}

async function unpackProject(tree: FileTree): Promise<OpenedProject> {
  const { captures, tasks, ...settings } = await readProject(tree);
  if (tasks.length === 0) throw new InputError(`${tree.name} holds no task. Open its captures instead.`);
  const layers = await layersOf(captures.map((capture) => capture.tree));
  return {
    ...settings,
    captures: captures.map(({ id, options }, index) => ({ id, options, layer: layers[index]! })),
    tasks: tasks.map((entry) => {
      if (entry.task === null || isEditable(entry.task)) return entry as ProjectTask;
      throw new InputError(`${tree.name}: its task ${entry.id} lacks a name, a prompt or a list of checks.`);
    }),
  };
}

/** For a layer of one file. A task file is known by its fields, since an attempt's document may be JSON too. */
export async function kindOfFile(layerId: string): Promise<'task' | 'answers' | 'other'> {
  const tree = await layerTree(await layerFor(layerId));
  const [file] = tree.files;
  if (!file || !/\.json$/i.test(file.path)) return 'other';
  if (file.path === READER_ANSWERS_FILE) return 'answers';
  const text = await readText(tree, file);
  return text.includes('"checks"') || text.includes('"prompt"') ? 'task' : 'other';
}

/** Rejects, with the cause, when the files are no capture. */
export async function tryCapture(ref: RecordingRef): Promise<void> {
  await recordingFor(ref);
}

/** Opening a document makes a lock file or a backup, which is no edit. */
export async function hasChange(ref: RecordingRef): Promise<boolean> {
  const { changed, roles } = await recordingFor(ref);
  return changed.some((path) => roles.get(path) !== 'by_product');
}

/** Refuses rather than leave out a file, which would then read as absent. */
async function zipOf({ files }: FileTree): Promise<Uint8Array> {
  const entries: BundleFile[] = [];
  for (const file of files) {
    const bytes = await file.read().catch((error: unknown) => {
      throw new InputError(`${file.path} cannot go into a zip: ${messageOf(error)}.`);
    });
    entries.push({ path: file.path, bytes });
  }
  return zipBundle(entries);
}

export async function layerZip(layerId: string): Promise<Uint8Array> {
  return zipOf(await layerTree(await layerFor(layerId)));
}

/** With the attempts that were added here, for the command line. */
export async function captureZip(ref: RecordingRef): Promise<Uint8Array> {
  return zipOf(await treeFor(ref));
}

export async function projectFile(data: ProjectData): Promise<Uint8Array> {
  return writeProject(await projectFor(data), WATCH);
}
