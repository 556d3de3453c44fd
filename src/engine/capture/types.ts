import type { LensName, Toolkit } from '../formats/lens';
import type { Json } from '../base/json-value';
import type { Format, ParsedFile } from '../formats/types';
import type { Home } from '../base/home';

/** One file that a host found. Nothing is read until `read` is called. */
export interface TreeFile {
  /** Relative to the tree, with `/` between names. */
  path: string;
  size: number;
  /** Rejects, with the cause, when the file cannot be read. */
  read(): Promise<Uint8Array>;
  /** A checksum known without reading. Two files with the same one hold the same bytes. */
  fingerprint?: string;
  /** Why there are no bytes to read or ship: it is a link, say, or the recorder did not keep it. */
  withheld?: string;
  /** The nine bits of permission, where the host can tell. */
  mode?: number;
  /** What a symbolic link points at, as it is spelled. */
  link?: string;
}

/** A folder or a zip, as a host lists it. */
export interface FileTree {
  name: string;
  files: readonly TreeFile[];
  /** Paths of folders that hold nothing, where the host can tell: a state may be an empty home. */
  folders?: readonly string[];
  /** Whether the listing could have left this path out without a word, as directory handles do. */
  mayHide?(path: string): boolean;
}

export const ROLES = ['document', 'application_state', 'by_product', 'shared_desktop', 'unrelated'] as const;
export type Role = (typeof ROLES)[number];

export interface Picture {
  bytes: Uint8Array;
  mediaType: 'image/png' | 'image/jpeg';
}

/** The author's choices and corrections. Stored in projects, so it stays plain JSON. */
export interface RecordingOptions {
  seedCheckpoint?: string;
  endCheckpoint?: string;
  /** A by-product that the prompt names counts as a document. */
  prompt?: string;
  roles?: Record<string, Role>;
  /** In place of the inferred ones. */
  ownedPaths?: string[];
  /** Beside the inferred ones. */
  alsoOwned?: string[];
  identity?: Partial<Identity>;
  /** The applications that the task names. */
  applications?: string[];
  /** Documents that the task's own fields name. */
  needed?: string[];
  /** Files that ship as they are, whatever secret they seem to hold. */
  allowSecrets?: string[];
}

/** Whose machine made the recording. */
export interface Identity {
  home: string | null;
  user: string | null;
  host: string | null;
}

/** All that scrubbing takes out. */
export interface Private extends Identity {
  /** As office documents' properties name them. */
  authors?: readonly string[];
  secrets?: readonly string[];
}

export interface SecretFile {
  file: string;
  /** Never the secret itself. */
  what: string;
  /** An exposed one refuses the export. */
  fate: 'left out' | 'replaced' | 'exposed';
}

/** How far the task's ownership goes under its owned paths. */
export interface Reach {
  /** Files, and folders with all that they hold but stores of logins and the like. */
  whole: string[];
  /** Folders of which only the files directly in them count, without the hidden ones. */
  folders: string[];
  /** Recorded files among the task's that do not ship. A reset leaves them, and a verifier does not see them. */
  spared: string[];
}

export interface Application {
  /** As a person says it, when the capture tells. */
  title: string | null;
  /** A portable name for the application's environment. */
  environment: string;
  windowClass: string | null;
  package: string | null;
  launch: string[] | null;
}

/** One state of a capture, listed but not read. */
export interface CapturedState {
  name: string;
  /** By path under the home. */
  files: ReadonlyMap<string, TreeFile>;
  /** At least those that hold no file, where the host can tell. */
  folders?: readonly string[];
  label?: 'right' | 'wrong';
  screenshot?: TreeFile;
  mayHide?(path: string): boolean;
}

/** What an REA recorder observed, and a plain capture leaves to inference. */
export interface Observations {
  roles: ReadonlyMap<string, Role>;
  stateFolders: string[];
  /** Paths that the author told the recorder to keep. */
  selected: string[];
}

/** A capture of either form, with its states listed. */
export interface Capture {
  name: string;
  /** The capture's files, without any folder that wrapped them. */
  tree: FileTree;
  states: CapturedState[];
  /** The states taken when the author chooses none. */
  seed: string;
  end: string;
  /** States in the order of time, where that is known: an end may not come before its seed. */
  timeline: string[];
  prompt: string | null;
  application: Partial<Application>;
  identity: Partial<Identity>;
  observations?: Observations;
}

interface Progress {
  /** What is being done, in words. */
  stage: string;
  done: number;
  total: number;
}

export interface Watch {
  /** Throw from here to cancel. */
  onProgress?(progress: Progress): void;
}

export type Opened =
  | { kind: 'absent' }
  /** `undecided` is false when the file was read and is simply not of a kind that has this view. */
  | { kind: 'unviewable'; format: Format | null; reason: string; undecided: boolean }
  | { kind: 'view'; format: Format | 'lens'; value: Json };

/** A change made to a view rather than to bytes. The pointer may use positions. */
export interface ViewEdit {
  file: string;
  lens?: LensName;
  pointer: string;
  /** `insert` puts the value into a list before the position that the pointer ends in. */
  action: 'set' | 'insert' | 'remove';
  value?: Json;
}

/** A home with its files parsed on demand, each once. */
export interface HomeViews {
  readonly home: Home;
  readonly toolkit: Toolkit;
  /** Edits laid over the files, for a state that was derived rather than recorded. */
  readonly edits: readonly ViewEdit[];
  parsed(path: string): ParsedFile | undefined;
  open(path: string, lens?: LensName): Opened;
  /** The lens that applies to the file, if any does. */
  lensFor(path: string): LensName | undefined;
}

/** What a reader printed for one state, or why it printed nothing. */
export type ReaderAnswer =
  | { kind: 'json'; value: Json }
  | { kind: 'lines'; lines: string[] }
  | { kind: 'absent' }
  | { kind: 'failed'; reason: string };

export interface State {
  name: string;
  views: HomeViews;
  screenshot?: Picture;
  /** Recorded into the capture, by `readerKey` of the reader that gave them. */
  readerAnswers?: Record<string, ReaderAnswer>;
}

export interface Attempt extends State {
  label: 'right' | 'wrong';
}

/** What the task has of the file tree beside its files' bytes. */
export interface Layout {
  /** The seed's owned folders that hold no file, and its links, each with the path that it leads to. */
  folders: string[];
  links: Record<string, string>;
  /** The edit's: empty folders made and removed, and files whose mode it changed. */
  madeFolders: string[];
  removedFolders: string[];
  remoded: string[];
}

/** A capture with its seed and end chosen, and every file under the owned paths loaded. */
export interface Recording {
  name: string;
  application: Application;
  /** The capture's own suggestion. */
  prompt: string | null;
  /** Every state that could be chosen as seed or end, in order. */
  checkpoints: string[];
  /** The seed as it was recorded. */
  seed: State;
  /** The seed as a bundle ships it: scrubbed, and without leftovers. */
  shippedSeed: State;
  /** The same as the seed when the capture has no end, as a question's has not. */
  end: State;
  attempts: Attempt[];
  /** Further recorded starts: `seed-NAME` with `end-NAME`. */
  variants: { name: string; seed: State; shippedSeed: State; end: State }[];
  /** For every path of every state, owned or not. A `-wal` has its database's role. */
  roles: ReadonlyMap<string, Role>;
  /** Paths that differ between seed and end, owned or not. A `-wal` change is listed as its database. */
  changed: string[];
  /**
   * The owned files of the seed and the end that hold the user's work, without side files. When the edit is
   * a setting, its file is among them, though its role stays `application_state`.
   */
  documents: string[];
  ownedPaths: string[];
  /** When the edit is a setting in dconf: the application's branches, which alone are in the states and ship. */
  dconfBranches: string[];
  reach: Reach;
  layout: Layout;
  /** Locks, backups and autosaves: they stay out of the shipped seed, and a reset takes them away. */
  leftovers: string[];
  secrets: SecretFile[];
  /** Shipped files that scrubbing rewrote. */
  scrubbed: string[];
  identity: Private;
  /** Files that could not be read; the rest loaded. */
  problems: { path: string; message: string }[];
}
