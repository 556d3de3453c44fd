import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '../../src/engine/grade/types';
import type { Task } from '../../src/engine/task/schema';
import { downloaded, folderOf, ROOT } from './captures';

export interface Bundle {
  zip: string;
  folder: string;
  paths: string[];
  text(path: string): string;
  task(path?: string): Task;
  /** Runs the emitted verifier under Node. */
  verify(name: string, home: string, ...flags: string[]): Verdict & { exit: number | null };
}

export function unzipped(zip: string): Bundle {
  const files = unzipSync(readFileSync(zip));
  const folder = folderOf(files, 'bundle');
  const text = (path: string): string => readFileSync(join(folder, path), 'utf8');
  return {
    zip,
    folder,
    paths: Object.keys(files),
    text,
    task: (path = 'task.json') => JSON.parse(text(path)),
    verify(name, home, ...flags) {
      const script = join(folder, 'verifiers', `${name}.mjs`);
      const run = spawnSync(process.execPath, [script, '--home', home, ...flags], { encoding: 'utf8' });
      expect(run.stdout, run.stderr).not.toBe('');
      return { ...JSON.parse(run.stdout), exit: run.status };
    },
  };
}

export async function bundleFrom(page: Page, button = 'Download bundle'): Promise<Bundle> {
  return unzipped(await downloaded(page, () => page.getByRole('button', { name: button }).click()));
}

/** Runs the built command, which must succeed. */
export function checksmith(args: string[], cwd = ROOT): string {
  const run = spawnSync(process.execPath, [join(ROOT, 'lib', 'cli.js'), ...args], { cwd, encoding: 'utf8' });
  expect(run.status, run.stderr).toBe(0);
  return run.stdout;
}

/** The zip that `checksmith export` writes. */
export function commandBundle(capture: string, ...flags: string[]): string {
  const zip = join(folderOf({}, 'exported'), 'bundle.zip');
  checksmith(['export', capture, zip, ...flags]);
  return zip;
}

/** File by file first, so that a failure names the file. */
export function expectSameBytes(zip: string, other: string): void {
  const [ours, theirs] = [zip, other].map((path) => unzipSync(readFileSync(path)));
  expect(Object.keys(ours!)).toEqual(Object.keys(theirs!));
  expect(Object.keys(ours!).filter((path) => Buffer.compare(ours![path]!, theirs![path]!) !== 0)).toEqual([]);
  expect(readFileSync(zip).equals(readFileSync(other))).toBe(true);
}
