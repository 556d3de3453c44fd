import type { Blindness } from '../../engine/capture/hidden-names';
import type { Target } from '../../engine/bundle/types';
import type { RecordingOptions } from '../../engine/capture/types';
import type { Task } from '../../engine/task/schema';

/** Which names a listing may have left out without a word. Directory handles skip more on Windows. */
export type { Blindness };

/** A file that could not be read keeps its place, so that it never reads as absent. */
export type PackedFile =
  | { path: string; pack: number; start: number; size: number; mode?: number }
  | { path: string; problem: string; withheld?: boolean; link?: string };

/** A copy of some files. They share a few blobs, since a blob each is slow to post and to store. */
export interface PackedFiles {
  kind: 'files';
  packs: Blob[];
  files: PackedFile[];
  /** Folders that hold nothing: a state may be an empty home. */
  folders?: readonly string[];
  /** By the start of the paths that it applies to. */
  blindness?: Record<string, Blindness>;
}

/**
 * Files that came in together. A layer never changes, so it is stored once; a capture grows by further
 * layers, such as an attempt. `folder` is where the files lie within the capture. `moves` renames files and
 * folders of the earlier layers, or removes them.
 */
export type Layer = { name: string; folder?: string; moves?: [from: string, to: string | null][] } & (
  PackedFiles | { kind: 'zip'; zip: Blob }
);

/** The folder that "Record here" watches. */
export interface WorkingFolder {
  name: string;
  /** Where it lies in the task's home. */
  place: string;
  /** Missing in browsers that can read a folder only at the moment it is picked. */
  handle?: FileSystemDirectoryHandle;
  /** The id of the layer that holds the start. */
  start: string;
  /** What each "Restore the start" overwrote or removed. */
  copies?: { at: number; layer: string }[];
}

export interface ProjectCapture {
  id: string;
  name: string;
  /** Ids of its layers. A later layer's file replaces an earlier one's. */
  layers: string[];
  options: RecordingOptions;
  recordedFrom?: WorkingFolder;
}

export interface ProjectTask {
  id: string;
  captureId: string;
  /** Null until it is first drafted. It is work in progress, and need not be valid. */
  task: Task | null;
  /** What the editor keeps beside the task. */
  editor?: unknown;
}

export interface ProjectData {
  id: string;
  name: string;
  captures: ProjectCapture[];
  tasks: ProjectTask[];
  currentTask: string;
  target?: Target;
  /** For tasks with parameters: how many instances to export, and which. */
  instances?: number;
  randomSeed?: number;
}

export type ExportSettings = Pick<ProjectData, 'target' | 'instances' | 'randomSeed'>;

/** All that the worker needs to find a recording. */
export type RecordingRef = Pick<ProjectCapture, 'name' | 'layers' | 'options'> & {
  /** Adds a run under review to the recording, as the state `RUN_STATE`. */
  run?: RunRef;
};

/** An agent's home among dropped files. */
export interface RunRef {
  layer: string;
  folder: string;
  /** Its path, as it is shown. */
  home: string;
}

export const RUN_STATE = 'run';

export interface Progress {
  label: string;
  done?: number;
  total?: number;
}

/** Every layer that the project must keep. */
export function layersOf({ captures }: ProjectData): string[] {
  return captures.flatMap(({ layers, recordedFrom }) => [
    ...layers,
    ...(recordedFrom?.copies ?? []).map(({ layer }) => layer),
  ]);
}

/** `crypto.randomUUID` is missing on a plain-HTTP host. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
