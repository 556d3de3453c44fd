import type { RecordingOptions } from '../../engine/capture/types';
import type { Task } from '../../engine/task/schema';

/** A file that was listed. One that could not be opened keeps its place, so that it never reads as absent. */
export type ListedFile = { path: string; blob: Blob } | { path: string; problem: string };

/** Which names the listing may have left out without a word. Directory handles skip more on Windows. */
export type Blindness = 'handle' | 'windows-handle';

/**
 * Files that came in together. A layer never changes, so it is stored once; a capture grows by further
 * layers, such as an attempt. `folder` is where the files lie within the capture.
 */
export type Layer = { name: string; folder?: string } & (
  { kind: 'files'; files: ListedFile[]; blindness?: Blindness } | { kind: 'zip'; zip: Blob }
);

export interface ProjectCapture {
  id: string;
  name: string;
  /** Ids of its layers. A later layer's file replaces an earlier one's. */
  layers: string[];
  options: RecordingOptions;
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
  target?: string;
}

/** All that the worker needs to find a recording. */
export type RecordingRef = Omit<ProjectCapture, 'id'>;

export interface Progress {
  label: string;
  done?: number;
  total?: number;
}

/** `crypto.randomUUID` is missing on a plain-HTTP host. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
