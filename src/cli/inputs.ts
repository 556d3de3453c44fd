import { readFileSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { pairTrees, withState } from '../engine/capture/compose';
import { openCapture } from '../engine/capture/open';
import { sharedName } from '../engine/capture/pair-names';
import { loadRecording } from '../engine/capture/recording';
import { topFolders } from '../engine/capture/tree';
import {
  ROLES,
  type Capture,
  type FileTree,
  type Recording,
  type RecordingOptions,
  type Role,
} from '../engine/capture/types';
import { parseTask } from '../engine/task/parse';
import { optionsForTask } from '../engine/task/recording-options';
import type { Task } from '../engine/task/schema';
import { InputError, messageOf } from '../engine/base/errors';
import { decodeText } from '../engine/formats/text/decode';
import { toolkit } from '../node/toolkit';
import { diskFile, folderTree, openTree, statInput } from '../node/tree';
import type { Values } from './command';

/** The options of every command that reads a capture. */
export const CAPTURE_OPTIONS = {
  'seed-checkpoint': { value: 'NAME', help: 'The state to start from' },
  'end-checkpoint': { value: 'NAME', help: 'The state in which the task is done' },
  after: { value: 'PATH', help: 'Take CAPTURE as a folder or file before the edit, and PATH as it is after' },
  right: { value: 'PATH', repeats: true, help: 'One more right attempt' },
  wrong: { value: 'PATH', repeats: true, help: 'One more wrong attempt' },
  own: { value: 'PATH', repeats: true, help: 'Also own this path under the home' },
  'allow-secret': { value: 'FILE', repeats: true, help: 'Ship this file although it seems to hold a secret' },
  role: { value: 'PATH=ROLE', repeats: true, help: "Correct a file's role" },
} as const;

export type CaptureValues = Values<typeof CAPTURE_OPTIONS>;

export function readTaskFile(path: string): Task {
  if (!statInput(path).isFile() && !statInput(path).isFIFO()) throw new InputError(`${path} is not a file.`);
  let text;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw new InputError(`${path} cannot be read (${messageOf(error)}).`);
  }
  if (!text) throw new InputError(`${path} is not a task file: it is not text.`);
  return parseTask(text.content, path);
}

/** The tree that CAPTURE names, paired with `--after` when that is given. */
export async function readTree(path: string, { after }: CaptureValues): Promise<FileTree> {
  if (after === undefined) return openTree(path);
  if (statInput(path).isDirectory() !== statInput(after).isDirectory()) {
    throw new InputError(`${path} and ${after} must be two folders or two files.`);
  }
  const name = sharedName(basename(path), basename(after)) ?? basename(path);
  const tree = pairTrees(stateTree(path, name), stateTree(after, name));
  return statInput(path).isDirectory() ? tree : { ...tree, name };
}

/** A folder is a home. A single file is taken to lie in Documents, under `fileName`. */
function stateTree(path: string, fileName: string): FileTree {
  if (statInput(path).isDirectory()) return folderTree(path);
  return { name: basename(path), files: [diskFile(realpathSync(path), `Documents/${fileName}`)] };
}

export async function openWithAttempts(tree: FileTree, values: CaptureValues): Promise<Capture> {
  const capture = await openCapture(tree);
  let grown = capture.tree;
  for (const label of ['right', 'wrong'] as const) {
    for (const path of values[label] ?? []) {
      if (values.after === undefined && !statInput(path).isDirectory()) {
        throw new InputError(`--${label} ${path} must be a folder: a copy of the home, as each state is.`);
      }
      let name = `${label}-${basename(path).replace(/^(right|wrong)-/, '')}`;
      while (topFolders(grown).includes(name)) name += '+';
      grown = withState(grown, name, stateTree(path, tree.name));
    }
  }
  return grown === capture.tree ? capture : openCapture(grown);
}

/** `wanted` is the task, or the prompt of one that is yet to be drafted. */
export function recordingOptions(
  values: CaptureValues & { application?: string[] },
  wanted?: Task | string,
): RecordingOptions {
  const options = {
    seedCheckpoint: values['seed-checkpoint'],
    endCheckpoint: values['end-checkpoint'],
    prompt: typeof wanted === 'string' ? wanted : undefined,
    alsoOwned: values.own,
    allowSecrets: values['allow-secret'],
    applications: values.application,
    roles: Object.fromEntries((values.role ?? []).map(parseRole)),
  };
  return typeof wanted === 'object' ? optionsForTask(options, wanted) : options;
}

function parseRole(text: string): [string, Role] {
  const cut = text.lastIndexOf('=');
  const role = ROLES.find((it) => it === text.slice(cut + 1));
  if (role && cut > 0) return [text.slice(0, cut), role];
  throw new InputError(`--role takes PATH=ROLE, not "${text}". The roles are: ${ROLES.join(', ')}.`);
}

/** Loads CAPTURE, and says on standard error which of its files could not be read. */
export async function readRecording(
  path: string,
  values: CaptureValues,
  wanted?: Task | string,
): Promise<Recording> {
  return loadFrom(await readTree(path, values), values, wanted);
}

export async function loadFrom(
  tree: FileTree,
  values: CaptureValues,
  wanted?: Task | string,
): Promise<Recording> {
  const capture = await openWithAttempts(tree, values);
  const recording = await loadRecording(capture, toolkit, recordingOptions(values, wanted));
  for (const { path, message } of recording.problems)
    console.error(`warning: ${path} was not read: ${message}`);
  return recording;
}
