import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderTree } from '../../node/tree';
import { CORPUS, CORPUS_CASES, load } from '../testing-captures';
import { gradeAttempts } from './testing';

const KNOWN_MISSES = JSON.parse(readFileSync('fixtures/known-misses.json', 'utf8'));

const foldersIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((it) => it.isDirectory())
    .map((it) => join(folder, it.name));
const knownMisses = (folder: string): string[] =>
  KNOWN_MISSES[`${basename(dirname(folder))}/${basename(folder)}`]?.attempts ?? [];

const recordedCases = [
  ...CORPUS_CASES.map((name) => join(CORPUS, name)),
  ...foldersIn('fixtures/recorded').flatMap(foldersIn),
];

describe.each(recordedCases)('%s', (folder) => {
  const recorded = load(folderTree(folder));

  test.each([
    ['from seed, end and prompt', []],
    ['taught by wrong-noop and right-1', ['wrong-noop', 'right-1']],
  ])('every attempt gets its label %s', async (_, teach) => {
    const recording = await recorded;
    const { misses, refusals, verdicts } = gradeAttempts(recording, recording.prompt!, teach);
    expect(refusals).toEqual([]);
    expect(teach.length > 0 ? misses.filter((it) => !knownMisses(folder).includes(it)) : misses).toEqual(
      teach.length > 0 ? [] : knownMisses(folder),
    );
    expect(Object.keys(verdicts).length).toBeGreaterThan(3);
  });

  test('with no prompt, the task exports and rejects every wrong attempt', async () => {
    const { misses, refusals } = gradeAttempts(await recorded, '');
    expect(refusals.filter((it) => !/prompt/i.test(it))).toEqual([]);
    expect(misses.filter((it) => it.startsWith('wrong-'))).toEqual([]);
  });
});

test.each(foldersIn('fixtures/written').flatMap(foldersIn))('%s gets its labels', async (folder) => {
  const recording = await load(folderTree(folder));
  const { misses, refusals } = gradeAttempts(recording, recording.prompt!);
  expect(refusals).toEqual([]);
  expect(misses).toEqual(knownMisses(folder));
});
