// For tests alone: small homes from literals, and fixture folders as homes.
import { gzipSync, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import initSqlJs from 'sql.js';
import { viewHome } from './capture/home-views';
import { loadFormats } from './capture/load-formats';
import type { HomeViews } from './capture/types';
import { createToolkit } from './formats/toolkit';
import type { Toolkit } from './formats/lens';
import { fromBase64, utf8 } from './base/bytes';
import { homeOf } from './base/home';

/** The forms that fixtures/cases use, and raw bytes. */
export type TestFile =
  | string
  | Uint8Array
  | { base64: string }
  | { gzip: string }
  | { zip: Record<string, string | Uint8Array> }
  | { sqlite: string }
  | { repeat: { head?: string; each: string; count: number; tail?: string } };

const sqlite = await initSqlJs();
const toolkit = createToolkit(async () => sqlite);
await toolkit.loadAll();

export function testToolkit(): Toolkit {
  return toolkit;
}

export function bytesOf(file: TestFile): Uint8Array {
  if (typeof file === 'string') return utf8(file);
  if (file instanceof Uint8Array) return file;
  if ('base64' in file) return fromBase64(file.base64);
  if ('gzip' in file) return gzipSync(utf8(file.gzip), { mtime: 0 });
  if ('zip' in file) {
    const entries = Object.entries(file.zip).map(([name, content]) => [name, bytesOf(content)] as const);
    return zipSync(Object.fromEntries(entries), { mtime: '2020-01-01' });
  }
  if ('sqlite' in file) return new sqlite.Database().run(file.sqlite).export();
  const { head = '', each, count, tail = '' } = file.repeat;
  return utf8(head + Array.from({ length: count }, (_, i) => each.replaceAll('{i}', `${i}`)).join('') + tail);
}

export function viewsOf(files: Record<string, TestFile>): HomeViews {
  return viewHome(homeOf(Object.entries(files).map(([path, file]) => [path, bytesOf(file)])), toolkit);
}

/** For formats that read asynchronously. */
export async function loadedViewsOf(files: Record<string, TestFile>): Promise<HomeViews> {
  const views = viewsOf(files);
  await loadFormats(views);
  return views;
}

/** Every file under a folder, by its path inside it. */
export function filesOfFolder(folder: string): Record<string, Uint8Array> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path), new Uint8Array(readFileSync(path))]),
  );
}
