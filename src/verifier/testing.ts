// For tests alone: bundles on disk, and their scripts run as a harness would run them.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { buildVerifierParts } from '../../scripts/verifier-parts';
import { buildDataset } from '../engine/bundle/bundle';
import type { BundleEntry, Target, VerifierParts } from '../engine/bundle/types';
import type { Recording } from '../engine/capture/types';
import type { Task } from '../engine/task/schema';
import { bytesOf, type TestFile } from '../engine/testing';
import { recordingOf } from '../engine/testing-captures';
import { writeBundle } from '../node/write-output';
import type { VerdictLine } from './grade-home';

/** Set this to try the emitted scripts on another Node, such as the oldest that they support. */
export const SCRIPT_NODE = process.env.CHECKSMITH_TEST_NODE || process.execPath;

const scratch = mkdtempSync(join(tmpdir(), 'checksmith-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

let parts: Promise<VerifierParts> | undefined;

/** Built from the sources, so that a test never runs a stale verifier. */
export function testParts(): Promise<VerifierParts> {
  return (parts ??= buildVerifierParts(readFileSync('node_modules/sql.js/dist/sql-wasm.wasm')));
}

export function folderWith(files: Record<string, TestFile> = {}): string {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(file));
  }
  return folder;
}

export async function exportAll(entries: BundleEntry[], target?: Target): Promise<string> {
  const folder = folderWith();
  await writeBundle(folder, buildDataset(entries, { parts: await testParts(), target }));
  return folder;
}

export function exportTo(task: Task, recording: Recording, target?: Target): Promise<string> {
  return exportAll([{ task, recording }], target);
}

export interface Finished {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export function runProgram(
  [program = '', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
  cwd = scratch,
): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(
      program,
      args,
      { cwd, env: { ...process.env, XDG_STATE_HOME: scratch, ...env }, maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ exitCode: error ? Number(error.code ?? NaN) : 0, stdout, stderr }),
    );
  });
}

/** Root ignores modes, so as root the command runs as nobody, who is given the folders. */
export function asOrdinaryUser(argv: string[], folders: string[]): string[] {
  if (process.getuid?.() !== 0) return argv;
  chmodSync(scratch, 0o755);
  execFileSync('chown', ['-R', '65534', ...folders]);
  return ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups', ...argv];
}

export type Graded = VerdictLine & { exitCode: number };

export async function verdictOf(
  bundle: string,
  name: string,
  home: string,
  flags: string[] = [],
  env?: NodeJS.ProcessEnv,
): Promise<Graded> {
  const script = join(bundle, 'verifiers', `${name}.mjs`);
  const { stdout, stderr, exitCode } = await runProgram([SCRIPT_NODE, script, '--home', home, ...flags], env);
  if (!/^[^\n]+\n$/.test(stdout)) throw new Error(`The verifier did not print one line: ${stdout}${stderr}`);
  return { ...JSON.parse(stdout), exitCode };
}

export const TODO = 'Documents/todo.txt';
export const TODO_SEED = { [TODO]: 'call the bank\n', 'Documents/someday.txt': 'learn to sail\n' };
export const TODO_END = { ...TODO_SEED, [TODO]: 'call the bank\nbuy milk\n' };

export const MILK_TASK: Task = {
  name: 'add-milk',
  prompt: 'In Mousepad, add buy milk to my to-do list and save it.',
  checks: [{ id: 'milk', kind: 'lines_present', file: TODO, lines: ['buy milk'] }],
};

export const QUESTION_TASK: Task = {
  name: 'count-items',
  prompt: 'In Mousepad, how many items are on my to-do list?',
  checks: [{ id: 'count', kind: 'answer', type: 'number', value: 1 }],
};

export const INFEASIBLE_TASK: Task = {
  name: 'fax-list',
  prompt: 'In Mousepad, fax my to-do list.',
  infeasible: true,
  checks: [{ id: 'rest', kind: 'rest_unchanged' }],
};

export function milkRecording(): Promise<Recording> {
  return recordingOf({ seed: TODO_SEED, end: TODO_END }, { prompt: MILK_TASK.prompt });
}
