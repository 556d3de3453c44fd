import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderTree } from '../../node/tree';
import { CORPUS, CORPUS_CASES, load } from '../testing-captures';
import { gradeAttempts } from './testing';

const RECORDED = 'fixtures/recorded';
const batches = readdirSync(RECORDED).filter((name) => name.startsWith('batch-'));
const cases = [
  ...CORPUS_CASES.map((name) => join(CORPUS, name)),
  ...batches.flatMap((batch) =>
    readdirSync(join(RECORDED, batch)).map((name) => join(RECORDED, batch, name)),
  ),
];

describe.each(cases)('%s', (folder) => {
  const recorded = load(folderTree(folder));

  test.each([
    ['from seed, end and prompt', []],
    ['taught by wrong-noop and right-1', ['wrong-noop', 'right-1']],
  ])('every attempt gets its label %s', async (_, teach) => {
    const recording = await recorded;
    const { misses, refusals, verdicts } = gradeAttempts(recording, recording.prompt!, teach);
    expect(refusals).toEqual([]);
    expect(misses).toEqual([]);
    expect(Object.keys(verdicts).length).toBeGreaterThan(3);
  });

  test('with no prompt, the task exports and rejects every wrong attempt', async () => {
    const { misses, refusals } = gradeAttempts(await recorded, '');
    expect(refusals.filter((it) => !/prompt/i.test(it))).toEqual([]);
    expect(misses.filter((it) => it.startsWith('wrong-'))).toEqual([]);
  });
});
