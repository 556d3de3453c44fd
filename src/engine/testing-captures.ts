// For tests alone: captures from literals, and the corpus.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, filesOfFolder, testToolkit, type TestFile } from './testing';
import { openCapture } from './capture/open';
import { loadRecording } from './capture/recording';
import { memoryTree } from './capture/tree';
import type { FileTree, Recording, RecordingOptions } from './capture/types';

export const CORPUS = 'fixtures/corpus';
export const CORPUS_CASES = readdirSync(CORPUS).filter((name) => !name.includes('.'));

export type TestStates = Record<string, Record<string, TestFile>>;

export function treeOf(files: Record<string, TestFile>, name = 'capture'): FileTree {
  return memoryTree(
    name,
    Object.entries(files).map(([path, file]) => [path, bytesOf(file)]),
  );
}

export function captureTreeOf(states: TestStates): FileTree {
  const files = Object.entries(states).flatMap(([state, home]) =>
    Object.entries(home).map(([path, file]) => [`${state}/${path}`, file]),
  );
  return { ...treeOf(Object.fromEntries(files)), folders: Object.keys(states) };
}

export async function load(tree: FileTree, options?: RecordingOptions): Promise<Recording> {
  return loadRecording(await openCapture(tree), testToolkit(), options);
}

export function recordingOf(states: TestStates, options?: RecordingOptions): Promise<Recording> {
  return load(captureTreeOf(states), options);
}

export function corpusRecording(name: string, options?: RecordingOptions): Promise<Recording> {
  return load(treeOf(filesOfFolder(join(CORPUS, name)), name), options);
}
