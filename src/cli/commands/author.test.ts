import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, MILK_TASK, TODO, TODO_END, TODO_SEED } from '../../verifier/testing';
import { captureFolder, checksmith, filesOfStates, newPath, taskFile } from '../testing';

const capture = captureFolder({ seed: TODO_SEED, end: TODO_END, 'wrong-noop': TODO_SEED });

describe('view', () => {
  const book = resolve('fixtures/corpus/calc-xlsx-add-row/end/Documents/tea-stock.xlsx');

  test('prints a file through its lens, each part after its pointer', async () => {
    const { stdout, stderr } = await checksmith('view', book, '--pointer', '/sheets/[name=Stock]');
    expect(stdout).toMatch(/^\/sheets\/\[name=Stock\]\/cells\/A8 .*"Lapsang Smoke"/m);
    expect(stderr).toContain('"lens": "workbook"');
    const stored = await checksmith('view', book, '--lens', 'none', '--pointer', '/entries/0', '--json');
    expect(JSON.parse(stored.stdout)).toHaveProperty('sha256');
  });

  test('reads a database with its log', async () => {
    const database = resolve('fixtures/corpus/sqlitebrowser-wal-update-insert/end/Documents/pantry.db');
    expect((await checksmith('view', database, '--json')).stdout).toContain('Pearl barley');
  });

  test.each([
    [['--lens', 'sheet'], /no lens "sheet".*workbook/],
    [['--lens', 'slides'], /slides lens does not read/],
    [['--pointer', '/sheets/[name=None]'], /has nothing at/],
  ])('refuses %j', async (flags, message) => {
    expect(await checksmith('view', book, ...flags)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

test('prove says what export would, and writes nothing', async () => {
  const before = readdirSync(capture);
  const proved = await checksmith('prove', capture, '--task', taskFile(MILK_TASK));
  expect(proved).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/ok +wrong-noop: fail[^]*The seed ships[^]*Ready/),
  });
  const expression = { kind: 'expression', file: TODO, expression: 'doc == seed', description: 'It is kept' };
  const refused = await checksmith(
    'prove',
    capture,
    '--task',
    taskFile({ ...MILK_TASK, checks: [expression] }),
    '--json',
  );
  expect(refused.exitCode).toBe(2);
  expect(JSON.parse(refused.stdout)).toMatchObject({
    ready: false,
    refusals: [{ code: 'passes_on_seed' }, { code: 'fails_on_end' }],
  });
  expect(readdirSync(capture)).toEqual(before);
});

test('an answer to no question is refused', async () => {
  const out = newPath();
  const { stderr } = await checksmith(
    'export',
    capture,
    out,
    '--prompt',
    MILK_TASK.prompt,
    '--choose',
    'size=big',
  );
  expect(stderr).toContain('There is no question "size"');
  expect(existsSync(out)).toBe(false);
});

test('the sample is a capture, and a folder of its states is a folder of runs', async () => {
  const [sample, bundle] = [newPath('expense'), newPath()];
  await checksmith('sample', sample);
  await checksmith('export', sample, bundle);
  const { runs } = JSON.parse((await checksmith('grade', bundle, sample, '--json')).stdout);
  const passing = runs.filter((it: { verdict: string }) => it.verdict === 'pass');
  expect(passing.map((it: { home: string }) => it.home)).toEqual(
    readdirSync(sample)
      .filter((name) => /^(end|right-\d)$/.test(name))
      .map((name) => join(sample, name)),
  );
});

test('grade takes a task file and a folder of runs, and groups the failures', async () => {
  const longer = {
    kind: 'expression',
    file: TODO,
    expression: 'doc.lines.filter(it, !(it in seed.lines)) == ["buy milk"]',
    description: 'The one new line is "buy milk"',
  };
  const task = taskFile({ ...MILK_TASK, checks: [longer, { kind: 'rest_unchanged' }] });
  const homes = { 1: TODO_END, 2: TODO_SEED, 3: { ...TODO_END, [TODO]: 'buy milk\n' }, 10: TODO_SEED };
  const runs = folderWith({
    ...Object.fromEntries(
      Object.entries(homes).flatMap(([run, home]) =>
        Object.entries(home).map(([path, text]) => [`${run}/home/${path}`, text]),
      ),
    ),
    '1/logs/agent.txt': '',
  });
  const { stdout, stderr } = await checksmith('grade', task, runs, '--capture', capture, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    rate: { passed: 1, of: 4 },
    groups: [
      {
        reason: expect.stringContaining('The one new line'),
        runs: [join(runs, '2/home'), join(runs, '10/home')],
      },
      { reason: expect.stringContaining('Nothing else'), runs: [join(runs, '3/home')] },
    ],
  });
  expect(stderr).toContain('Graded 4 of 4 runs');
  expect((await checksmith('grade', task, runs)).stderr).toContain('--capture');
});

test('revise proposes a change for a marked run, and --accept keeps the run as an attempt', async () => {
  const own = captureFolder({ seed: TODO_SEED, end: TODO_END });
  const emptied = { ...TODO_END, [TODO]: 'buy milk\n' };
  const runs = folderWith(filesOfStates({ good: TODO_END, emptied, again: emptied }));
  const task = taskFile({
    ...MILK_TASK,
    checks: [{ kind: 'lines_present', file: TODO, lines: ['buy milk'] }],
  });
  const revised = newPath('revised.json');
  const marks = ['--capture', own, '--wrong', join(runs, 'emptied'), '--accept', revised];
  const { stdout } = await checksmith('revise', task, runs, ...marks);
  expect(stdout).toMatch(/Check: Nothing else[^]*again: now fail \(not marked\)[^]*emptied: now fail/);
  expect((await checksmith('prove', own, '--task', revised)).stdout).toMatch(/ok +wrong-emptied: fail/);
});
