import { openCapture } from '../../engine/capture/open';
import type { Project } from '../../engine/capture/project';
import { loadRecording } from '../../engine/capture/recording';
import { subTree } from '../../engine/capture/tree';
import type { FileTree, Recording, Watch } from '../../engine/capture/types';
import { runState } from '../../engine/review/run-state';
import {
  RUN_STATE,
  type Layer,
  type Progress,
  type ProjectData,
  type RecordingRef,
  type RunRef,
} from '../platform/model';
import { captureTree, layerTree } from './layer-tree';
import { toolkit } from './toolkit';

/** What the worker asks of the page. The page holds all state, so a worker can be ended at any time. */
export interface Host {
  layer(id: string): Promise<Layer>;
  progress(progress: Progress): void;
}

/** Recordings hold their files' bytes and views, so few are kept. */
const KEPT_RECORDINGS = 2;
const KEPT_LAYERS = 12;
const PROGRESS_EVERY_MS = 80;

let host: Host;
let lastProgress = { label: '', at: 0 };
const recordings = keepRecent<Recording>(KEPT_RECORDINGS);
const withRuns = keepRecent<Recording>(1);
const layers = keepRecent<Layer>(KEPT_LAYERS);

/** Remembers the answers for the keys last asked for. A failure is not remembered. */
function keepRecent<Value>(count: number): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<string, Promise<Value>>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    value.catch(() => kept.delete(key));
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > count) kept.delete(kept.keys().next().value!);
    return value;
  };
}

export function connect(page: Host): void {
  host = page;
}

export function reportProgress(label: string, done?: number, total?: number): void {
  const at = performance.now();
  if (label === lastProgress.label && at - lastProgress.at < PROGRESS_EVERY_MS) return;
  lastProgress = { label, at };
  host.progress({ label, done, total });
}

export function layerFor(id: string): Promise<Layer> {
  return layers(id, () => host.layer(id));
}

export const WATCH: Watch = { onProgress: ({ stage, done, total }) => reportProgress(stage, done, total) };

export async function treeFor(ref: RecordingRef): Promise<FileTree> {
  return captureTree(ref.name, await Promise.all(ref.layers.map(layerFor)));
}

export async function projectFor(data: ProjectData): Promise<Project> {
  const { name, captures, tasks, target, instances, randomSeed } = data;
  const opened = captures.map(async (it) => ({ id: it.id, options: it.options, tree: await treeFor(it) }));
  return { name, tasks, target, instances, randomSeed, captures: await Promise.all(opened) };
}

async function load(ref: RecordingRef): Promise<Recording> {
  const label = `Reading ${ref.name}`;
  reportProgress(label);
  const capture = await openCapture(await treeFor(ref));
  return loadRecording(capture, toolkit, ref.options, {
    onProgress: ({ done, total }) => reportProgress(label, done, total),
  });
}

export async function runTree({ layer, folder, home }: RunRef): Promise<FileTree> {
  const tree = await layerTree(await layerFor(layer));
  return folder === '' ? tree : subTree(tree, folder, home);
}

export function recordingFor({ run, ...ref }: RecordingRef): Promise<Recording> {
  const key = JSON.stringify([ref.name, ref.layers, ref.options]);
  if (!run) return recordings(key, () => load(ref));
  return withRuns(key + JSON.stringify(run), async () => {
    const recording = await recordingFor(ref);
    const state = await runState(RUN_STATE, await runTree(run), recording);
    return { ...recording, seed: recording.shippedSeed, attempts: [{ ...state, label: 'wrong' }] };
  });
}
