import initSqlJs from 'sql.js';
import { expect, it, vi } from 'vitest';
import { homeOf } from '../base/home';
import { viewHome } from '../capture/home-views';
import { loadFormats } from '../capture/load-formats';
import { bytesOf, filesOfFolder, type TestFile } from '../testing';
import { readAhead } from './read-ahead';
import { createToolkit } from './toolkit';

async function load(files: Record<string, TestFile>, toolkit = createToolkit(initSqlJs)) {
  const views = viewHome(homeOf(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])), toolkit);
  await loadFormats(views);
  return views;
}

it('loads nothing for plain text', async () => {
  const { toolkit } = await load({ 'notes.txt': 'milk\n' });
  expect([toolkit.lenses.length, toolkit.wrappers.length, toolkit.libraries.size]).toEqual([0, 0, 0]);
});

it('loads what each file needs, and no more', async () => {
  const xz = filesOfFolder('fixtures/wrappers')['crc64.xz']!;
  const views = await load({ 'a.yaml': 'a: 1', 'trees.xz': xz, db: { sqlite: 'create table t(a)' } });
  const { lenses, wrappers, libraries } = views.toolkit;
  expect([...lenses, ...wrappers].map((it) => it.name)).toEqual(['data', 'xz']);
  expect([...libraries.keys()]).toEqual(['sqlite']);
  expect(views.open('a.yaml', 'data')).toMatchObject({ value: { a: 1 } });
  expect(['trees.xz', 'db'].map((path) => views.parsed(path)!.format)).toEqual(['xml', 'sqlite']);
  expect(views.open('a.yaml', 'workbook')).toMatchObject({ kind: 'unviewable', undecided: false });
});

it('tries again after a format could not be fetched', async () => {
  const toolkit = createToolkit(vi.fn(initSqlJs).mockRejectedValueOnce(new Error('offline')));
  const files = { db: { sqlite: 'create table t(a)' } };
  await expect(load(files, toolkit)).rejects.toThrow('offline');
  expect((await load(files, toolkit)).parsed('db')!.format).toBe('sqlite');
});

it('keeps an asynchronous reading, or its failure, for synchronous use', async () => {
  const lengths = readAhead(async (bytes) => bytes.length || Promise.reject(new Error('it is empty')));
  const [full, empty] = [new Uint8Array(3), new Uint8Array()];
  expect(() => lengths.result(full)).toThrow('not been loaded');
  await Promise.all([full, empty].map(lengths.prepare));
  expect(lengths.result(full)).toBe(3);
  expect(() => lengths.result(empty)).toThrow('it is empty');
});
