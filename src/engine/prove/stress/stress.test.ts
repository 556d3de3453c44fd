import { describe, expect, it } from 'vitest';
import type { Recording } from '../../capture/types';
import { recommend } from '../../recommend/recommend';
import { parseTask } from '../../task/parse';
import type { Check, Task } from '../../task/schema';
import type { TestFile } from '../../testing';
import { CORPUS_CASES, corpusRecording, recordingOf } from '../../testing-captures';
import { flatOdf } from '../../testing-lenses';
import type { Variation } from '../types';
import { stress } from './stress';

const REST: Check = { kind: 'rest_unchanged' };

function edit(file: string, seed: TestFile, end: TestFile): Promise<Recording> {
  return recordingOf({ seed: { [file]: seed }, end: { [file]: end } });
}

function taskOf(prompt: string, ...checks: Check[]): Task {
  return { name: 'test', prompt, checks };
}

function surprises(task: Task, recording: Recording): Variation[] {
  return stress(task, recording).variations.filter((it) => it.surprise);
}

function codes(task: Task, recording: Recording): string[] {
  return [...new Set(surprises(task, recording).map((it) => it.code))].sort();
}

/** Clicks the first fix until none is left. Each must give a valid task. */
function fixed(task: Task, recording: Recording): Task {
  const fix = surprises(task, recording).find((it) => it.fix)?.fix;
  return fix ? fixed(parseTask(JSON.stringify(fix.task), 'fix'), recording) : task;
}

function expectCurable(task: Task, recording: Recording): void {
  const { variations } = stress(fixed(task, recording), recording);
  expect(variations.length).toBeGreaterThan(0);
  expect(variations.filter((it) => it.surprise)).toEqual([]);
}

describe('a line added to a list', async () => {
  const file = 'Documents/todo.txt';
  const recording = await edit(file, 'call Ravi\nwater ferns\n', 'call Ravi\nwater ferns\nbuy milk\n');
  const task = taskOf('Add "buy milk".', { kind: 'lines_present', file, lines: ['buy milk'] });

  it('shows what a check of presence lets through, and fixes it', () => {
    expect(codes(task, recording)).toEqual([
      'every_candidate',
      'made_twice',
      'other_changed',
      'other_deleted',
    ]);
    expect(surprises(task, recording)[0]).toMatchObject({
      title: 'The line “buy milk” is added twice.',
      label: 'wrong',
      verdict: { verdict: 'pass' },
    });
    expectCurable(task, recording);
  });

  it('finds a near miss that a loose check accepts', () => {
    expect(
      codes(taskOf(task.prompt, { kind: 'line_count', file, contains: 'buy m', equals: 1 }), recording),
    ).toContain('near_miss');
  });

  it('varies nothing while the task fails on the end', () => {
    expect(
      stress(taskOf('Add tea.', { kind: 'lines_present', file, lines: ['tea'] }), recording).variations,
    ).toEqual([]);
  });

  it('does not count a place that the task leaves free', () => {
    const free: Check = { kind: 'rest_unchanged', except: [{ file, line: 'ferns' }] };
    expect(codes({ ...task, checks: [...task.checks, free] }, recording)).not.toContain('other_changed');
  });
});

it('finds the right value on a sibling, and an emptied file', async () => {
  const file = 'Documents/stock.json';
  const stock = (count: number): string =>
    JSON.stringify([
      { name: 'Bell', count },
      { name: 'Chain', count: 3 },
    ]);
  const recording = await edit(file, stock(5), stock(12));
  const anyRecord = taskOf('Set the count of Bell to 12.', {
    kind: 'member_count',
    file,
    pointer: '',
    matching: '[name=Bell]',
    equals: 1,
  });
  expect(codes(anyRecord, recording)).toEqual(
    expect.arrayContaining(['near_miss', 'wrong_place', 'part_undone']),
  );
  expectCurable(anyRecord, recording);
  expect(codes(taskOf('Save it.', { kind: 'file_present', file }), recording)).toContain('emptied_file');
});

it('finds the last of many cells undone, and a constant in place of a formula', async () => {
  const file = 'Documents/sums.fods';
  const cell = (value: number, formula = ''): string =>
    `<table:table-cell office:value-type="float" office:value="${value}" ${formula}/>`;
  const book = (filled: boolean): string => {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) =>
        `<table:table-row>${cell(n)}${filled ? cell(n * 2, `table:formula="of:=[.A${n}]*2"`) : ''}</table:table-row>`,
    );
    return flatOdf('spreadsheet', `<table:table table:name="S">${rows.join('')}</table:table>`);
  };
  const recording = await edit(file, book(false), book(true));
  const task = taskOf('Double each number in column B by a formula.', {
    kind: 'value_equals',
    file,
    lens: 'workbook',
    pointer: '/sheets/[name=S]/cells/B1/value',
    value: 2,
  });
  expect(codes(task, recording)).toEqual(expect.arrayContaining(['constant_for_formula', 'last_undone']));
  expectCurable(task, recording);
});

describe('checks that hold to how a record is stored', async () => {
  const file = 'Documents/shop.xml';
  const old = '<item id="1" name="Bell" price="6.5"/><item id="2" name="Pump" price="9.5"/>';
  const added =
    '<item id="3" name="Chain" price="17.9" style="fill:red;stroke:none" modified="2026-03-01T10:15:00"><span class="note">Oiled</span></item>';
  const recording = await edit(file, `<shop>${old}</shop>`, `<shop>${old}${added}</shop>`);
  const equals = (place: string, value: string): Check => ({
    kind: 'value_equals',
    file,
    pointer: `/root/children/[@name=Chain]/${place}`,
    value,
  });

  it.each([
    ['fresh_ids', equals('attributes/id', '3')],
    ['fresh_times', equals('attributes/modified', '2026-03-01T10:15:00')],
    ['respelled_number', equals('attributes/price', '17.9')],
    ['reordered_keys', equals('attributes/style', 'fill:red;stroke:none')],
    ['split_runs', equals('children/0/children/0', 'Oiled')],
  ])('fail on %s, and are eased', (code, check) => {
    const task = taskOf('Add "Chain" at 17.90.', check, REST);
    expect(surprises(task, recording).filter((it) => it.label === 'harmless')).toMatchObject([
      { code, fix: {} },
    ]);
    expectCurable(task, recording);
  });
});

it('varies the rows of a database', async () => {
  const file = 'Documents/pantry.db';
  const seed =
    "CREATE TABLE stock (id INTEGER PRIMARY KEY, item TEXT, tins INTEGER); INSERT INTO stock VALUES (1, 'Lentils', 4);";
  const recording = await edit(
    file,
    { sqlite: seed },
    { sqlite: `${seed} INSERT INTO stock VALUES (2, 'Barley', 5);` },
  );
  const task = taskOf('Add 5 tins of "Barley".', {
    kind: 'row_present',
    file,
    table: 'stock',
    where: { item: 'Barley' },
  });
  expect(codes(task, recording)).toEqual(
    expect.arrayContaining(['near_miss', 'made_twice', 'other_deleted']),
  );
  expectCurable(task, recording);
});

it('offers no fix that would reject a right attempt', async () => {
  const file = 'Documents/todo.txt';
  const recording = await recordingOf({
    seed: { [file]: 'call Ravi\n' },
    end: { [file]: 'call Ravi\nbuy milk\n' },
    'right-1': { [file]: 'call Ravi\nbuy milk\nbuy milk\n' },
  });
  const task = taskOf('Add "buy milk".', { kind: 'lines_present', file, lines: ['buy milk'] });
  expect(surprises(task, recording).find((it) => it.code === 'made_twice')).not.toHaveProperty('fix');
});

it('varies the reply to a question', async () => {
  const recording = await edit('Documents/a.txt', 'one line\n', 'one line\n');
  const { variations } = stress(
    taskOf('How many?', { kind: 'answer', type: 'number', value: 12 }),
    recording,
  );
  expect(
    variations.filter((it) => it.title.startsWith('The reply')).map((it) => [it.title, it.verdict.verdict]),
  ).toEqual([
    ['The reply is “13”.', 'fail'],
    ['The reply is “13 or 12”.', 'fail'],
    ['The reply is “The answer is 12.”.', 'pass'],
  ]);
});

it.each(CORPUS_CASES)('finds no surprise in the task recommended for %s', async (name) => {
  const recording = await corpusRecording(name);
  const { task } = recommend({ ...recording, attempts: [] }, { name, prompt: recording.prompt! });
  const { variations } = stress(task, recording);
  expect(variations.length).toBeGreaterThan(5);
  expect(variations.filter((it) => it.surprise).map((it) => it.title)).toEqual([]);
});
