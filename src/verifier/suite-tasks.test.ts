import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planTask } from '../engine/suite/plan';
import type { Check, Task } from '../engine/task/schema';
import { filesOfFolder, type TestFile } from '../engine/testing';
import { recordingOf } from '../engine/testing-captures';
import { exportAll, folderWith, verdictOf, type Graded } from './testing';

const file = 'Documents/shop.json';
const shop = (fields: object = {}): Record<string, TestFile> => ({
  [file]: JSON.stringify({ owner: 'Ann', stock: 5, open: false, items: [{ name: 'tea' }], ...fields }),
});
const DONE = { stock: 8, open: true, items: [{ name: 'tea' }, { name: 'rice', price: 3 }] };
const recording = await recordingOf({ seed: shop(), end: shop(DONE) });

const equals = (pointer: string, value: string | number | boolean, more = {}): Check => ({
  kind: 'value_equals',
  file,
  pointer,
  value,
  ...more,
});
const REST: Check = { kind: 'rest_unchanged' };

type Grader = (fields?: object, answer?: string, name?: string) => Promise<Graded>;

/** Exports the task, and gives its emitted verifier. */
async function exported(fields: Partial<Task>): Promise<{ bundle: string; graded: Grader }> {
  const plan = planTask(
    { name: 'shop', prompt: 'In Pad, see to the shop.', checks: [], ...fields },
    recording,
  );
  expect(plan.refusals).toEqual([]);
  const bundle = await exportAll(plan.entries);
  const graded: Grader = (fields, answer, name = 'shop') =>
    verdictOf(bundle, name, folderWith(shop(fields)), answer === undefined ? [] : ['--answer', answer]);
  return { bundle, graded };
}

test('progress counts goals, and the reward is none unless the home is clean', async () => {
  const goal = 'Add rice';
  const { graded } = await exported({
    checks: [
      equals('/items/1/name', 'rice', { goal }),
      equals('/items/1/price', 3, { goal }),
      equals('/open', true),
      equals('/owner', 'Ann', { guard: true }),
    ],
  });
  const lines = await Promise.all(
    [{}, { items: [{}, { name: 'rice', price: 4 }] }, { open: true }, { ...DONE, owner: 'Bo' }, DONE].map(
      (it) => graded(it),
    ),
  );
  expect(
    lines.map(({ progress, clean, reward, checks }) => [progress, clean, reward, checks.length]),
  ).toEqual([
    [0, true, 0, 4],
    [0, true, 0, 4],
    [0.5, true, 0.5, 4],
    [1, false, 0, 4],
    [1, true, 1, 4],
  ]);
});

test('one whole option of any_of passes, and a failure explains the nearest', async () => {
  const options = [
    [equals('/stock', 8), equals('/open', true)],
    [equals('/stock', 0), equals('/owner', 'Bo'), equals('/open', false)],
  ];
  const { graded } = await exported({ checks: [{ kind: 'any_of', options } as Check] });
  expect(await graded({ stock: 0, owner: 'Bo' })).toMatchObject({ verdict: 'pass' });
  expect((await graded({ stock: 0 })).checks[0]).toMatchObject({
    passed: false,
    expected: 'Bo',
    description: expect.stringContaining('option 2'),
  });
});

test('looser matches: a bound, more than at the start, and any case', async () => {
  const compare = { kind: 'value_compare', file, pointer: '/stock' } as const;
  const { graded } = await exported({
    checks: [
      { ...compare, than_seed: 'more' },
      { ...compare, at_most: 9 },
      equals('/owner', 'ANN', { ignore_case: true }),
    ],
  });
  const lines = await Promise.all([5, 6, 10].map((stock) => graded({ stock })));
  expect(lines.map(({ verdict }) => verdict)).toEqual(['fail', 'pass', 'fail']);
});

describe('answers', () => {
  test('a question is about the seed, and may guard that nothing changed, not even as recorded', async () => {
    const { graded } = await exported({
      checks: [{ kind: 'answer', type: 'number', value_from: { file, pointer: '/stock' } }, REST],
    });
    expect(await graded({}, 'Five.')).toMatchObject({ verdict: 'pass' });
    expect(await graded({})).toMatchObject({ verdict: 'fail', clean: true });
    expect(await graded({ stock: 8 }, '8')).toMatchObject({ progress: 0, clean: false });
    expect(await graded(DONE, '5')).toMatchObject({ verdict: 'fail', progress: 1, reward: 0 });
  });

  test('a hybrid task needs both, and its prompt says how to give the fields', async () => {
    const { graded, bundle } = await exported({
      checks: [
        equals('/open', true),
        { kind: 'answer', type: 'number', field: 'kinds', count_from: { file, pointer: '/items' } },
      ],
    });
    expect(readFileSync(join(bundle, 'tasks/shop.json'), 'utf8')).toMatch(/JSON object.*kinds/);
    expect(await graded(DONE, '{"kinds": 1}')).toMatchObject({ verdict: 'pass' });
    expect(await graded(DONE, '{"kinds": 2}')).toMatchObject({ verdict: 'fail', progress: 0.5 });
  });

  test('an infeasible task passes only when it is declined and nothing changed', async () => {
    const { graded } = await exported({ infeasible: true });
    const lines = await Promise.all([
      graded({}, 'This cannot be done.'),
      graded({}),
      graded({}, 'Done!'),
      graded(DONE, 'INFEASIBLE'),
    ]);
    expect(lines.map(({ verdict, checks }) => `${verdict} ${checks.length}`)).toEqual([
      'pass 2',
      'fail 2',
      'fail 2',
      'fail 2',
    ]);
  });

  test('declining any other task fails it', async () => {
    const { graded } = await exported({ checks: [equals('/open', true)] });
    expect(await graded(DONE, 'INFEASIBLE')).toMatchObject({
      verdict: 'fail',
      score: 0,
      reward: 0,
      declined: true,
    });
    expect(await graded(DONE, 'It is open now.')).toMatchObject({ verdict: 'pass' });
  });
});

test('each start variant ships its own seed, and is guarded against it', async () => {
  const { graded, bundle } = await exported({
    checks: [equals('/open', true), REST],
    variants: [{ name: 'bo', set: [{ file, pointer: '/owner', value: 'Bo' }] }],
  });
  const seeds = Object.entries(filesOfFolder(bundle)).filter(([path]) => path.endsWith(file));
  expect(seeds.map(([, bytes]) => JSON.parse(new TextDecoder().decode(bytes)).owner).sort()).toEqual([
    'Ann',
    'Bo',
  ]);
  expect(await graded({ ...DONE, owner: 'Bo' }, undefined, 'shop-bo')).toMatchObject({ verdict: 'pass' });
  expect(await graded(DONE, undefined, 'shop-bo')).toMatchObject({ verdict: 'fail', clean: false });
});
