// The files in fixtures/released were written by version 0.1.0, and are never made again.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseTask } from '../engine/task/parse';
import { filesOfFolder } from '../engine/testing';
import { folderWith, runProgram, verdictOf } from '../verifier/testing';
import { checksmith, newPath } from './testing';

const TASK = readFileSync('fixtures/released/task.json', 'utf8');

test('a released task file opens with every field as it was', () => {
  expect(parseTask(TASK, 'task.json')).toEqual(JSON.parse(TASK));
});

test('a released project exports with its start variant, its owned paths and what it left out', async () => {
  const [out, home] = [newPath(), folderWith()];
  const { stderr } = await checksmith('export', resolve('fixtures/released/project.checksmith'), out);
  expect(existsSync(join(out, 'verifiers/milk-price-dear-tea.mjs')), stderr).toBe(true);
  await runProgram([process.execPath, join(out, 'reset.mjs'), '--home', home, '--task', 'milk-price']);
  const seed = filesOfFolder(home);
  expect(Object.keys(seed).sort()).toEqual(['Documents/shop.json', 'Templates/letter.txt']);
  const shop = readFileSync(join(home, 'Documents/shop.json'), 'utf8').replace('1.25', '3.5');
  const lines = [home, folderWith({ ...seed, 'Documents/shop.json': shop })].map((it) =>
    verdictOf(out, 'milk-price', it),
  );
  expect((await Promise.all(lines)).map(({ verdict }) => verdict)).toEqual(['fail', 'pass']);
});
