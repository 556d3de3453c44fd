import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { BundleFile } from '../engine/bundle/types';
import { zipBundle } from '../engine/bundle/zip';
import { isContainedPath } from '../engine/capture/tree';
import { InputError, messageOf } from '../engine/base/errors';
import { isInside } from '../verifier/paths';

/** Throws unless nothing is at the path. An empty folder holds nothing to lose, and will do for a folder. */
export function refuseExisting(path: string): void {
  const stats = statsAt(path);
  if (!stats || (stats.isDirectory() && !isZipName(path) && readdirSync(path).length === 0)) return;
  throw new InputError(
    `${path} already exists, and nothing is overwritten. Remove it, or choose another name.`,
  );
}

function statsAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new InputError(`${path} cannot be written: ${messageOf(error)}`);
  }
}

function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Writes a folder, or a zip when the name ends in `.zip`. */
export function writeBundle(out: string, files: readonly BundleFile[]): Promise<void> {
  return createWhole(out, async (staged, signal) => {
    if (isZipName(out)) return writeFile(staged, zipBundle([...files]), { signal });
    mkdirSync(staged);
    for (const { path, bytes, executable } of files) {
      if (!isContainedPath(path)) throw new Error(`${path} would lie outside the bundle`);
      mkdirSync(dirname(join(staged, path)), { recursive: true });
      await writeFile(join(staged, path), bytes, { flag: 'wx', mode: executable ? 0o755 : 0o644, signal });
    }
  });
}

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * `fill` makes a file or a folder at a hidden path beside `out`, which gets its name only once it is whole.
 * An interrupt aborts `signal`, and takes its usual course once nothing is left.
 */
export async function createWhole(
  out: string,
  fill: (staged: string, signal: AbortSignal) => void | Promise<void>,
): Promise<void> {
  const target = resolve(out);
  const work = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => work.abort(name);
  let staging: string | undefined;
  let firstMade: string | undefined;
  for (const name of INTERRUPTS) process.on(name, interrupt);
  try {
    refuseExisting(out);
    firstMade = mkdirSync(dirname(target), { recursive: true });
    staging = mkdtempSync(join(dirname(target), '.checksmith-'));
    const staged = join(staging, basename(target));
    await fill(staged, work.signal);
    // A signal that came during synchronous work is handled only in the event loop's next turn.
    await setTimeout(1, undefined, { signal: work.signal });
    moveWithoutOverwriting(staged, target);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${out} could not be written, and no part of it was left: ${messageOf(error)}`);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
    for (let folder = dirname(target); firstMade && isInside(folder, firstMade); folder = dirname(folder))
      if (readdirSync(folder).length === 0) rmdirSync(folder);
    for (const name of INTERRUPTS) process.off(name, interrupt);
    const { aborted, reason } = work.signal;
    if (aborted && process.listenerCount(reason) === 0) process.kill(process.pid, reason);
  }
}

function moveWithoutOverwriting(staged: string, target: string): void {
  if (lstatSync(staged).isDirectory()) {
    if (existsSync(target)) rmdirSync(target);
    return renameSync(staged, target);
  }
  try {
    linkSync(staged, target);
  } catch {
    // Either the name was taken meanwhile, or this file system has no hard links.
    refuseExisting(target);
    renameSync(staged, target);
  }
}
