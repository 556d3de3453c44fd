import type { Picture } from '../capture/types';
import type { StartFacts } from '../grade/preflight';
import type { Step } from '../task/running';
import type { Task } from '../task/schema';
import type { Json } from '../base/json-value';
import type { VeiledIdentity } from './veiled-identity';

// What each of a bundle's scripts has embedded in it.

export interface StoredPicture {
  base64: string;
  mediaType: Picture['mediaType'];
}

export interface VerifierData {
  task: Task;
  reference?: Json;
  /** Only when the files that the task reads name the recorder's machine. */
  recorder?: VeiledIdentity;
  /** The unpacked size of the files that the task reads, in the larger of seed and end. */
  recordedBytes: number;
  start: StartFacts;
  examples?: { seed: StoredPicture; end: StoredPicture };
}

/** A bundle has one reset script and one steps script, however many tasks it holds. */
export type ByTask<Data> = [task: string, data: Data][];

/** The agent may read this, so it tells nothing of the checks. */
export interface ResetData {
  ownedPaths: string[];
  /** The folder beside the script that holds `files`. */
  source: string;
  files: string[];
  /** Made even when no file goes in them. */
  folders: string[];
}

/** The agent may read this too. In any argument, `{home}` stands for the home. */
export interface StepsData {
  launch: string[] | null;
  windowClass: string | null;
  start: Step[];
  finish: Step[];
}
