import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textFile } from '../engine/bundle/files';
import { InputError } from '../engine/base/errors';
import { folderWith } from '../verifier/testing';
import { createWhole, refuseExisting, writeBundle } from './write-output';

test.each(['out', 'out.zip'])('%s is never overwritten', async (name) => {
  const folder = folderWith({ 'out/mine': 'mine', 'out.zip': 'mine' });
  await expect(writeBundle(join(folder, name), [textFile('mine', 'new')])).rejects.toThrow('already exists');
  expect(['out/mine', 'out.zip'].map((path) => readFileSync(join(folder, path), 'utf8'))).toEqual([
    'mine',
    'mine',
  ]);
});

test.each([['a/b'], ['../outside'], ['n'.repeat(300)]])(
  'a write that fails half-way leaves nothing',
  async (path) => {
    const folder = folderWith();
    await expect(
      writeBundle(join(folder, 'new/out'), [textFile('a', ''), textFile(path, '')]),
    ).rejects.toThrow('no part of it was left');
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('a name that is taken during the export is left alone', async () => {
  const out = join(folderWith(), 'out.zip');
  const fill = (staged: string): void => [staged, out].forEach((path) => writeFileSync(path, path));
  await expect(createWhole(out, fill)).rejects.toThrow('already exists');
  expect(readFileSync(out, 'utf8')).toBe(out);
});

test('an interrupt stops the work and leaves nothing', async () => {
  const folder = folderWith();
  // With no other listener, the signal would end the test's process.
  const stay = (): void => undefined;
  process.on('SIGHUP', stay);
  const writing = writeBundle(join(folder, 'new/out'), [textFile('a', ''), textFile('b', '')]);
  process.emit('SIGHUP', 'SIGHUP');
  await expect(writing).rejects.toThrow('no part of it was left');
  process.off('SIGHUP', stay);
  expect(readdirSync(folder)).toEqual([]);
});

test.each(['file/out', 'file/deeper/out', 'n'.repeat(300)])(
  'a path that can hold nothing is bad input (%#)',
  (path) => {
    expect(() => refuseExisting(join(folderWith({ file: '' }), path))).toThrow(InputError);
  },
);
