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
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { BundleFile } from '../engine/bundle/types';
import { zipBundle } from '../engine/bundle/zip';
import { isContainedPath } from '../engine/capture/tree';
import { InputError, messageOf } from '../engine/base/errors';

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
export function writeBundle(out: string, files: readonly BundleFile[]): void {
  createWhole(out, (staged) => {
    if (isZipName(out)) return writeFileSync(staged, zipBundle([...files]));
    mkdirSync(staged);
    for (const { path, bytes, executable } of files) {
      if (!isContainedPath(path)) throw new Error(`${path} would lie outside the bundle`);
      mkdirSync(dirname(join(staged, path)), { recursive: true });
      writeFileSync(join(staged, path), bytes, { flag: 'wx', mode: executable ? 0o755 : 0o644 });
    }
  });
}

/** `fill` makes a file or a folder at a hidden path beside `out`, which gets its name only once it is whole. */
export function createWhole(out: string, fill: (staged: string) => void): void {
  const target = resolve(out);
  let staging: string | undefined;
  // With a listener, a signal waits until this synchronous work and its clean-up are over.
  const hold = (): void => undefined;
  process.on('SIGINT', hold).on('SIGTERM', hold);
  try {
    refuseExisting(out);
    mkdirSync(dirname(target), { recursive: true });
    staging = mkdtempSync(join(dirname(target), '.checksmith-'));
    const staged = join(staging, basename(target));
    fill(staged);
    moveWithoutOverwriting(staged, target);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${out} could not be written, and no part of it was left: ${messageOf(error)}`);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
    process.off('SIGINT', hold).off('SIGTERM', hold);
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
