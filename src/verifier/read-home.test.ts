import { appendFileSync, readSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readHomeFile } from './read-home';
import { folderWith } from './testing';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, readSync: vi.fn(fs.readSync) };
});
afterEach(() => vi.mocked(readSync).mockReset());

/** Reads a file while `disturb` acts on it, just before each of its first reads. */
function readDuring(times: number, disturb: (path: string) => void) {
  const home = folderWith({ 'a.txt': 'old' });
  const read = vi.mocked(readSync).getMockImplementation()!;
  for (let i = 0; i < times; i++) {
    vi.mocked(readSync).mockImplementationOnce((...args) => {
      disturb(join(home, 'a.txt'));
      return read(...args);
    });
  }
  return readHomeFile(home, 'a.txt');
}

test('a file that vanishes mid-read is neither read nor absent', () => {
  expect(readDuring(1, rmSync)).toMatchObject({
    kind: 'unreadable',
    reason: 'it vanished while it was read',
  });
});

test('a file that is replaced mid-read is read again', () => {
  const saved = join(folderWith({ new: 'saved anew' }), 'new');
  expect(readDuring(1, (path) => renameSync(saved, path))).toMatchObject({
    kind: 'file',
    bytes: new TextEncoder().encode('saved anew'),
  });
});

test('a file that keeps growing is not read', () => {
  expect(readDuring(3, (path) => appendFileSync(path, 'more'))).toMatchObject({
    kind: 'unreadable',
    reason: 'it kept changing while it was read',
  });
});
