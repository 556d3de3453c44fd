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
async function exported(
  fields: Partial<Task>,
  { on = recording, instances = undefined as number | undefined } = {},
) {
  const plan = planTask({ name: 'shop', prompt: 'In Pad, see to the shop.', checks: [], ...fields }, on, {
    instances,
  });
  expect(plan.refusals).toEqual([]);
  const bundle = await exportAll(plan.entries);
  const graded: Grader = (fields, answer, name = 'shop') =>
    verdictOf(bundle, name, folderWith(shop(fields)), answer === undefined ? [] : ['--answer', answer]);
  const nameFor = (words: string) => plan.entries.find(({ task }) => task.prompt.includes(words))!.task.name;
  return { bundle, graded, nameFor };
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

test('a value may have to be less than at the start', async () => {
  const on = await recordingOf({ seed: shop(), end: shop({ stock: 2 }) });
  const less: Check = { kind: 'value_compare', file, pointer: '/stock', than_seed: 'less' };
  const { graded } = await exported({ checks: [less] }, { on });
  const lines = await Promise.all([4, 5, 6].map((stock) => graded({ stock })));
  expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'fail']);
});

describe('answers', () => {
  test.each([
    [{ type: 'text', value: 'Ann', synonyms: ['Annie'] }, 'It is Annie.', 'Joanna'],
    [{ type: 'yes_no', value: false }, 'not passed', 'It passed.'],
    [{ type: 'date', value: '2026-03-19' }, 'On March 19th.', '18 or 19 March 2026'],
    [{ type: 'time', value: '14:30' }, 'At 2:30 pm.', '2:30 am'],
    [{ type: 'duration', value: 90 }, 'An hour and a half.', '1 hour'],
    [{ type: 'choice', value: 'tea', choices: ['tea', 'rice'] }, 'Tea, not rice.', 'tea, rice'],
    [{ type: 'text', value: 'Infeasible' }, 'Infeasible', 'Feasible'],
  ])('%j takes %j and not %j', async (fields, right, wrong) => {
    const { graded } = await exported({ checks: [{ kind: 'answer', ...fields } as Check] });
    const lines = await Promise.all([right, wrong].map((reply) => graded({}, reply)));
    expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  });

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

test('a recorded start is guarded against its own seed', async () => {
  const bo = { owner: 'Bo' };
  const on = await recordingOf({
    seed: shop(),
    end: shop(DONE),
    'seed-bo': shop(bo),
    'end-bo': shop({ ...DONE, ...bo }),
  });
  const { graded } = await exported({ checks: [equals('/open', true), REST] }, { on });
  const lines = await Promise.all(
    [{ ...DONE, ...bo }, bo, DONE].map((it) => graded(it, undefined, 'shop-bo')),
  );
  expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'fail']);
});

describe('a parameter', () => {
  test('from a map asks for the shown value and checks the stored one', async () => {
    const { graded, nameFor } = await exported(
      {
        prompt: 'In Pad, stock {amount}.',
        parameters: { amount: { values: { 'a box': 8, 'a dozen': 12 } } },
        checks: [equals('/stock', '{amount}'), REST],
      },
      { instances: 2 },
    );
    const lines = await Promise.all([12, 8].map((stock) => graded({ stock }, undefined, nameFor('a dozen'))));
    expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  });

  test("from the seed's records moves the edit to the instance's record", async () => {
    const sold = (...names: string[]) => ({
      items: ['tea', 'rice/oats'].map((name, i) => ({ name, shelf: `S${i}`, sold: names.includes(name) })),
    });
    const on = await recordingOf({ seed: shop(sold()), end: shop(sold('tea')) });
    const { graded, nameFor } = await exported(
      {
        prompt: 'In Pad, mark {item} on shelf {shelf} as sold.',
        parameters: {
          it: { source: { file, pointer: '/items' }, fields: { item: '/name', shelf: '/shelf' } },
        },
        checks: [equals('/items/[name={item}]/sold', true), REST],
      },
      { on, instances: 2 },
    );
    const homes = [sold('rice/oats'), sold('tea'), sold('tea', 'rice/oats')];
    const lines = await Promise.all(
      homes.map((it) => graded(it, undefined, nameFor('rice/oats on shelf S1'))),
    );
    expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail', 'fail']);
  });
});

test('one task checks the files of two applications, and its bundle carries the metadata', async () => {
  const note = 'Notes/today.txt';
  const end = { ...shop({ open: true }), [note]: 'opened\n' };
  const on = await recordingOf({ seed: { ...shop(), [note]: '' }, end });
  const { bundle } = await exported(
    {
      metadata: { applications: ['Pad', 'Jotter'] },
      checks: [equals('/open', true), { kind: 'lines_present', file: note, lines: ['opened'] }],
    },
    { on },
  );
  expect(readFileSync(join(bundle, 'artifacts/shop-check/verify.py'), 'utf8')).toMatch(/"Jotter".*"S2"/s);
  const lines = await Promise.all(
    [end, { ...end, [note]: '' }].map((files) => verdictOf(bundle, 'shop', folderWith(files))),
  );
  expect(lines.map(({ progress }) => progress)).toEqual([1, 0.5]);
});
