import { expect, test } from 'vitest';
import { utf8 } from '../base/bytes';
import { memoryTree } from '../capture/tree';
import { draftFor } from '../prove/answers';
import { prove } from '../prove/prove';
import { recordingOf } from '../testing-captures';
import { groupsOf } from './groups';
import { gradeRun, propose } from './proposal';

const file = 'Documents/shop.json';
const shop = ({ milk = 3.5, tea = 2, note = 'Fresh', till = 1 } = {}) => ({
  [file]: JSON.stringify({
    till,
    items: [
      { name: 'tea', price: tea },
      { name: 'milk', price: milk, note },
    ],
  }),
});
const SEED = shop({ milk: 1, note: '' });
const recording = await recordingOf({ seed: SEED, end: shop(), 'wrong-dear': shop({ milk: 9 }) });
const equals = (field, value) => ({
  kind: 'value_equals',
  file,
  pointer: `/items/[name=milk]/${field}`,
  value,
});
const GUARD = { kind: 'rest_unchanged' };
const taskOf = (...checks) => ({ name: 'shop', prompt: 'Set milk to 3.5, with a note.', checks });
const WRITTEN = taskOf(equals('price', 3.5), equals('note', 'Fresh'), GUARD);

const runsOf = (homes) =>
  Object.entries(homes).map(([home, files]) => ({
    home,
    tree: memoryTree(
      home,
      Object.entries(files).map(([path, text]) => [path, utf8(text)]),
    ),
  }));
const RUNS = runsOf({
  done: shop(),
  idle: SEED,
  till2: shop({ till: 2 }),
  till3: shop({ till: 37 }),
  lower: shop({ note: 'fresh' }),
  other: shop({ note: 'New in' }),
  tea: shop({ tea: 0 }),
});
const proposed = (task, labels) => propose(task, recording, RUNS, new Map(Object.entries(labels)));
const flipped = ({ flips }) => flips.map(({ home, verdict }) => `${home} ${verdict}`);

test('runs that a guard fails at one place are one group, whatever their values', async () => {
  const runs = await Promise.all(RUNS.map((run) => gradeRun(run, WRITTEN, recording)));
  expect(groupsOf(runs).map((group) => group.runs)).toEqual([
    ['till2', 'till3'],
    ['idle'],
    ['lower'],
    ['other'],
    ['tea'],
  ]);
});

test('a right run frees only the place that it differs in, and the runs like it flip too', async () => {
  const proposal = await proposed(WRITTEN, { till2: 'right' });
  expect(proposal.changes).toEqual(['Let differ: till in shop.json']);
  expect(flipped(proposal)).toEqual(['till2 pass', 'till3 pass']);
  expect(proposal.attempts).toEqual([{ home: 'till2', name: 'right-till2' }]);
});

test('a check is loosened as little as will do', async () => {
  expect((await proposed(WRITTEN, { lower: 'right' })).task.checks[1]).toEqual({
    ...WRITTEN.checks[1],
    ignore_case: true,
  });
  expect(flipped(await proposed(WRITTEN, { other: 'right' }))).toEqual(['other pass']);
});

test('a check of any kind gets the run as another accepted result', async () => {
  const expression = {
    kind: 'expression',
    file,
    expression: 'doc.items[1].note == "Fresh"',
    description: 'Noted',
  };
  const proposal = await proposed(taskOf(equals('price', 3.5), expression, GUARD), { other: 'right' });
  expect(flipped(proposal)).toEqual(['other pass']);
});

test('a wrong pass brings the most general check that catches it', async () => {
  const proposal = await proposed(taskOf(equals('price', 3.5)), { tea: 'wrong' });
  expect(proposal.changes).toEqual(['Check: Nothing else in the documents is changed']);
  expect(flipped(proposal)).toContain('tea fail');
  expect(prove(proposal.task, recording).refusals).toEqual([]);
});

test('no label makes the seed pass or the end fail', async () => {
  const drafted = draftFor(taskOf(), recording).task;
  for (const task of [WRITTEN, drafted]) {
    expect(await proposed(task, { idle: 'right', done: 'wrong' })).toMatchObject({
      task,
      flips: [],
      unmet: ['done', 'idle'],
    });
  }
});
