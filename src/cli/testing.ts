// For tests alone: the built command, and captures on disk.
import { join, resolve } from 'node:path';
import type { TestStates } from '../engine/testing-captures';
import { folderWith, runProgram, type Finished } from '../verifier/testing';

export function checksmith(...args: string[]): Promise<Finished> {
  return runProgram([process.execPath, resolve('lib/cli.js'), ...args]);
}

export function filesOfStates(states: TestStates, folder = ''): TestStates[string] {
  const files = Object.entries(states).flatMap(([state, home]) =>
    Object.entries(home).map(([path, file]) => [join(folder, state, path), file]),
  );
  return Object.fromEntries(files);
}

export function captureFolder(states: TestStates): string {
  return folderWith(filesOfStates(states));
}

export function taskFile(task: object): string {
  return join(folderWith({ 'task.json': JSON.stringify(task) }), 'task.json');
}

/** A path at which nothing is yet. */
export function newPath(name = 'out'): string {
  return join(folderWith(), name);
}
