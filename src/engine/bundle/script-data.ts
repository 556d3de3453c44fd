import { sha256, utf8 } from '../base/bytes';
import type { Json } from '../base/json-value';
import type { Picture } from '../capture/types';
import type { Rule } from '../diff/rule';
import type { StartFacts } from '../grade/preflight';
import type { Step } from '../task/running';
import type { Task } from '../task/schema';
import type { SeedLayout } from './seed-layout';
import type { VeiledIdentity } from './veiled-identity';

// What each of a bundle's scripts has embedded in it.

/** A file that does not ship is not named in a bundle either. */
export function pathDigest(path: string): string {
  return sha256(utf8(path.normalize('NFC'))).slice(0, 16);
}

export interface StoredPicture {
  base64: string;
  mediaType: Picture['mediaType'];
}

export interface VerifierData {
  task: Task;
  reference?: Json;
  policy?: readonly Rule[];
  /** Only when the files that the task reads name the recorder's machine. */
  recorder?: VeiledIdentity;
  /** Of the files that the task reads, in the heavier of seed and end. */
  recordedWeight: number;
  /** Files that may lie in the home and are not the task's, by `pathDigest`. */
  spared: string[];
  /** By reader id, a recorded file that the reader is known to read, in base64. */
  readerSamples?: Record<string, string>;
  start: StartFacts;
  examples?: { seed: StoredPicture; end: StoredPicture };
}

/** A bundle has one reset script and one steps script, however many tasks it holds. */
export type ByTask<Data> = [task: string, data: Data][];

/** The agent may read this, so it tells nothing of the checks. */
export interface ResetData extends SeedLayout {
  ownedPaths: string[];
  /** How far a reset goes under them: a `Reach`, with `spared` by `pathDigest`. */
  whole: string[];
  direct: string[];
  spared: string[];
  /** The folder beside the script that holds `files`. */
  source: string;
  files: string[];
  /** Made even when no file goes in them. */
  folders: string[];
  /** The branches of dconf that a reset replaces. The home keeps its other keys. */
  dconfBranches: string[];
}

export interface Launcher {
  launch: string[] | null;
  windowClass: string | null;
}

/** The agent may read this too. In any argument, `{home}` stands for the home. */
export interface StepsData extends Launcher {
  others: [name: string, Launcher][];
  start: Step[];
  finish: Step[];
}
