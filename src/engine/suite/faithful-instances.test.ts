import { expect, test } from 'vitest';
import { gradeState } from '../recommend/grade-state';
import { recommend } from '../recommend/recommend';
import type { Task } from '../task/schema';
import { viewsOf, type TestFile } from '../testing';
import { corpusRecording, recordingOf } from '../testing-captures';
import { makeParameter } from './make-parameter';
import { planTask } from './plan';
import type { Instance } from './types';

function withValues(task: Task, values: (string | number)[]): Task {
  return { ...task, parameters: { it: { ...task.parameters?.it, values } } };
}

function verdictOn({ task, recording }: Instance, files: Record<string, TestFile>): string {
  return gradeState(task, recording, { name: 'run', views: viewsOf(files) }).verdict;
}

test('a category that the file holds by its key is followed, and the payee of the same word stays', async () => {
  const whole = await corpusRecording('homebank-add-expense');
  const recording = { ...whole, attempts: [] };
  const { task } = recommend(recording, { name: 'task', prompt: whole.prompt! });
  const made = makeParameter(task, 'Books', 'it');
  expect(made.prompt).toContain('payee "Foxglove Books" and category "{it}"');
  expect(makeParameter(task, 'Books', 'it', task.prompt.indexOf('Books')).prompt).toContain(
    'payee "Foxglove {it}" and category "Books"',
  );
  const { entries, dropped } = planTask(withValues(made, ['Dining', 'Rent', 'Nowhere']), recording, {
    instances: 3,
  });
  expect(dropped).toMatchObject([{ label: 'it = "Nowhere"' }]);
  const file = 'Documents/money.xhb';
  const filed = (key: number) => ({
    [file]: whole.end.views
      .parsed(file)!
      .text!.content.replace('payee="7" category="7"', `payee="7" category="${key}"`),
  });
  const verdicts = entries.map((it) => [it.values.it, [5, 3, 7].map((key) => verdictOn(it, filed(key)))]);
  expect(Object.fromEntries(verdicts)).toEqual({
    Dining: ['pass', 'fail', 'fail'],
    Rent: ['fail', 'pass', 'fail'],
  });
});

test("a row's foreign key is followed", async () => {
  const start = `create table shops(id integer primary key, name); insert into shops values (1, 'North'), (2, 'South');
    create table sales(id integer primary key, item, shop_id int);`;
  const sold = (shop: number) => ({
    'Documents/a.db': { sqlite: `${start} insert into sales values (1, 'Tea', ${shop})` },
  });
  const recording = await recordingOf({ seed: { 'Documents/a.db': { sqlite: start } }, end: sold(1) });
  const { task } = recommend(recording, { name: 'task', prompt: 'Add a sale of "Tea" in the shop "North".' });
  const { entries } = planTask(withValues(makeParameter(task, 'North', 'it'), ['South']), recording, {
    instances: 1,
  });
  expect([2, 1].map((shop) => verdictOn(entries[0]!, sold(shop)))).toEqual(['pass', 'fail']);
});

test('a colour in another case becomes a parameter', () => {
  const checks: Task['checks'] = [{ kind: 'value_equals', file: 'a', pointer: '/fill', value: '#ff8000' }];
  expect(makeParameter({ name: 'a', prompt: 'Make it FF8000.', checks }, 'FF8000', 'it')).toMatchObject({
    checks: [{ value: '#{it}' }],
    parameters: { it: { values: { FF8000: 'ff8000' } } },
  });
});

test('an instance that passes on the recorded result is dropped', async () => {
  const file = 'Documents/a.txt';
  const recording = await recordingOf({ seed: { [file]: 'a\n' }, end: { [file]: 'a\nbuy green tea\n' } });
  const task: Task = {
    name: 'buy',
    prompt: 'Add "buy {it}".',
    parameters: { it: { values: ['green', 'rice'], recorded: 'green tea' } },
    checks: [{ kind: 'line_count', file, contains: 'buy {it}', equals: 1 }],
  };
  const { entries, dropped } = planTask(task, recording, { instances: 2 });
  expect(entries.map(({ values }) => values.it)).toEqual(['rice']);
  expect(dropped).toEqual([
    { label: 'it = "green"', reasons: [expect.stringContaining('cannot tell its result')] },
  ]);
});

test.each([
  [
    'a sum',
    (n: number) => ({
      items: [
        { name: 'Tea', amount: n },
        { name: 'Jam', amount: 30 },
      ],
      total: n + 30,
    }),
  ],
  ['a product', (n: number) => ({ items: [{ name: 'Tea', amount: n, price: 4, total: n * 4 }] })],
])('an instance that would demand %s of the recorded value is dropped', async (_, order) => {
  const state = (n: number) => ({ 'Documents/a.json': JSON.stringify(order(n)) });
  const recording = await recordingOf({ seed: state(10), end: state(15) });
  const task: Task = {
    name: 'tea',
    prompt: 'Set the amount of Tea to {it}.',
    parameters: { it: { values: [15, 20] } },
    checks: [
      { kind: 'value_equals', file: 'Documents/a.json', pointer: '/items/[name=Tea]/amount', value: '{it}' },
      { kind: 'as_recorded', file: 'Documents/a.json' },
    ],
  };
  const { entries, dropped } = planTask(task, recording, { instances: 2 });
  expect(entries.map(({ values }) => values.it)).toEqual(['15']);
  expect(dropped[0]!.reasons[0]).toContain('seems to derive');
});

test('a stale value is found in a document that is a list', async () => {
  const file = 'Documents/a.json';
  const state = (n: number) => ({
    [file]: JSON.stringify([{ name: 'Tea', amount: n, price: 4, total: n * 4 }]),
  });
  const recording = await recordingOf({ seed: state(10), end: state(15) });
  const task: Task = {
    name: 'tea',
    prompt: 'Set the amount of Tea to {it}.',
    parameters: { it: { values: [15, 20] } },
    checks: [
      { kind: 'value_equals', file, pointer: '/[name=Tea]/amount', value: '{it}' },
      { kind: 'as_recorded', file },
    ],
  };
  const { entries, dropped } = planTask(task, recording, { instances: 2 });
  expect(entries.map(({ values }) => values.it)).toEqual(['15']);
  expect(JSON.stringify(dropped)).toContain('seems to derive');
});

test.each([{ pointer: '' }, { line: '' }, { pointer: '/items' }])(
  'a start variant with the blank fields %j is refused',
  async (place) => {
    const file = 'Documents/a.json';
    const recording = await recordingOf({
      seed: { [file]: '{"n": 1,\n\n"items": []}' },
      end: { [file]: '{"n": 2,\n\n"items": []}' },
    });
    const task: Task = {
      name: 'two',
      prompt: 'Set n to 2.',
      checks: [{ kind: 'value_equals', file, pointer: '/n', value: 2 }],
      variants: [{ name: 'blank', set: [{ file, ...place, value: '' }] }],
    };
    expect(planTask(task, recording).refusals).toMatchObject([{ message: expect.stringContaining('blank') }]);
  },
);
