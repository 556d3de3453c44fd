import { zipSync } from 'fflate';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeProject } from '../../engine/capture/project';
import type { Task } from '../../engine/task/schema';
import { bytesOf, filesOfFolder } from '../../engine/testing';
import { captureTreeOf, CORPUS, CORPUS_CASES } from '../../engine/testing-captures';
import { folderWith, MILK_TASK, TODO, TODO_END, TODO_SEED, verdictOf } from '../../verifier/testing';
import { captureFolder, checksmith, filesOfStates, newPath, taskFile } from '../testing';

const STATES = { seed: TODO_SEED, end: TODO_END };
const capture = captureFolder(STATES);
const milk = taskFile(MILK_TASK);
const captureZip = zipSync(
  Object.fromEntries(
    Object.entries(filesOfStates(STATES, 'top')).map(([path, file]) => [path, bytesOf(file)]),
  ),
);

const namesIn = (out: string): string[] =>
  readdirSync(join(out, 'verifiers'))
    .map((it) => it.replace('.mjs', ''))
    .sort();

describe('one task', () => {
  test('gives the same bundle from a folder and from its zip', async () => {
    const [fromFolder, fromZip] = [newPath('a.zip'), newPath('b.zip')];
    await checksmith('export', capture, fromFolder, '--task', milk);
    await checksmith('export', join(folderWith({ 'c.zip': captureZip }), 'c.zip'), fromZip, '--task', milk);
    expect(readFileSync(fromZip)).toEqual(readFileSync(fromFolder));
  });

  test('is the recommended one without --task, and takes the application from flags', async () => {
    const out = newPath();
    const flags = ['--name', 'milk', '--prompt', MILK_TASK.prompt, '--launch', 'pad --title "my list"'];
    expect(await checksmith('export', capture, out, ...flags)).toMatchObject({ exitCode: 0 });
    expect(JSON.parse(readFileSync(join(out, 'task.json'), 'utf8')).application.launch).toEqual([
      'pad',
      '--title',
      'my list',
    ]);
    expect(await verdictOf(out, 'milk', join(capture, 'end'))).toMatchObject({ verdict: 'pass' });
    expect(await verdictOf(out, 'milk', join(capture, 'seed'))).toMatchObject({ verdict: 'fail' });
  });

  test.each<[string[], RegExp]>([
    [
      ['--task', taskFile({ ...MILK_TASK, checks: [{ id: 'x', kind: 'file_absent', file: TODO }] })],
      /Check "x" fails on the end/,
    ],
    [['--task', join(folderWith({ 't.json': '{\n "name": oops' }), 't.json')], /t.json, line 2, column 10/],
    [['--task', milk, '--name', 'other'], /either --task/],
    [['--task', milk, '--target', 'other'], /no target "other"/],
    [['--task', milk, '--instances', '0'], /whole number from 1/],
    [['--task', milk, '--end-checkpoint', 'later'], /no checkpoint "later"/],
    [['--task', milk, '--package', '$(x)'], /package names/],
    [['--name', 'smoke', '--prompt', 'Add it.'], /"smoke" cannot be/],
    [['--name', 'milk'], /needs a prompt/],
  ])('with %j is refused with exit 2, and nothing is written', async (flags, message) => {
    const out = newPath();
    expect(await checksmith('export', capture, out, ...flags)).toEqual({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(dirname(out))).toEqual([]);
  });

  test('may be written beside the states, but not into one', async () => {
    const own = captureFolder(STATES);
    const inside = join(own, 'seed', 'Documents', 'bundle');
    expect(await checksmith('export', own, inside, '--task', milk)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('inside the recorded state "seed"'),
    });
    expect(existsSync(inside)).toBe(false);
    expect(await checksmith('export', own, join(own, 'end.zip'), '--task', milk)).toMatchObject({
      exitCode: 0,
    });
  });

  test('overwrites nothing', async () => {
    const out = folderWith({ mine: 'kept' });
    expect(await checksmith('export', capture, out, '--task', milk)).toMatchObject({ exitCode: 2 });
    expect(readdirSync(out)).toEqual(['mine']);
  });
});

test('one corpus recording yields 20 proved instances, each of which accepts only its own edit', async () => {
  const source = resolve(CORPUS, 'mousepad-add-milk');
  const task = taskFile({
    name: 'buy',
    prompt: 'In Mousepad, add the line "buy {item}" to Documents/todo.txt and save it.',
    parameters: { item: { values: ['stamps', ...Array.from({ length: 20 }, (_, i) => `${i + 2} pears`)] } },
    checks: [{ kind: 'lines_present', file: TODO, lines: ['buy {item}'] }, { kind: 'rest_unchanged' }],
  });
  const [out, again] = [newPath(), newPath()];
  const flags = ['--task', task, '--instances', '20', '--random-seed', '7'];
  expect(await checksmith('export', source, out, ...flags)).toMatchObject({ exitCode: 0 });
  await checksmith('export', source, again, ...flags);
  expect(namesIn(out)).toEqual(Array.from({ length: 20 }, (_, i) => `buy-${i + 1}`).sort());
  expect(filesOfFolder(join(again, 'task-files'))).toEqual(filesOfFolder(join(out, 'task-files')));

  const { prompt } = JSON.parse(readFileSync(join(out, 'task-files/buy-20.json'), 'utf8')) as Task;
  const line = /"(.*)"/.exec(prompt)![1];
  const seed = filesOfFolder(join(source, 'seed'));
  const list = new TextDecoder().decode(seed[TODO]);
  const verdictOn = async (text: string): Promise<string> =>
    (await verdictOf(out, 'buy-20', folderWith({ ...seed, [TODO]: text }))).verdict;
  const homes = [
    `${list}${line}\n`,
    `${line}\n${list}`,
    list,
    `${list}buy milk\n`,
    `${list}${line}\nbuy milk\n`,
    `${line}\n`,
  ];
  expect(await Promise.all(homes.map(verdictOn))).toEqual(['pass', 'pass', 'fail', 'fail', 'fail', 'fail']);
});

describe('a suite', () => {
  test('of captures side by side is one dataset, and what is refused stops nothing', async () => {
    const folder = folderWith({
      ...filesOfStates(STATES, 'My List'),
      'My List/case.json': JSON.stringify({ prompt: MILK_TASK.prompt }),
      ...filesOfStates(STATES, 'written'),
      'written/task.json': JSON.stringify(MILK_TASK),
      ...filesOfStates(STATES, 'written-again'),
      'written-again/task.json': JSON.stringify(MILK_TASK),
      'notes/a.txt': '',
      'silent.zip': captureZip,
    });
    const out = newPath();
    const { exitCode, stdout, stderr } = await checksmith('export', folder, out);
    expect([exitCode, namesIn(out)]).toEqual([0, ['add-milk', 'my-list']]);
    expect(stdout).toMatch(/Wrote 2 tasks.*3 refused/);
    for (const name of namesIn(out)) {
      const lines = await Promise.all(
        [TODO_END, TODO_SEED].map((it) => verdictOf(out, name, folderWith(it))),
      );
      expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
    }
    expect(stderr).toMatch(
      /\[1\/5\] My List.*- notes: .*not a capture.*- written-again: .*also named.*- silent.zip: It has no prompt/s,
    );
  });

  test('in a project file is one dataset, and runs no reader unasked', async () => {
    const marker = newPath('ran');
    const reading = {
      ...MILK_TASK,
      name: 'reading',
      readers: [{ id: 'r', file: TODO, argv: ['cp', '{file}', marker], output: 'lines' }],
      checks: [{ ...MILK_TASK.checks[0], reader: 'r' }],
    };
    const tasks = [
      MILK_TASK,
      { ...MILK_TASK, name: 'worded', prompts: ['Add buy milk.'] },
      reading,
      { name: 'half' },
    ];
    const project = await writeProject({
      name: 'week',
      captures: [{ id: 'c', tree: captureTreeOf(STATES), options: {} }],
      tasks: tasks.map((task, i) => ({ id: `${i}`, captureId: 'c', task })),
    });
    const out = newPath();
    const { stderr } = await checksmith(
      'export',
      join(folderWith({ 'week.checksmith': project }), 'week.checksmith'),
      out,
      '--instances',
      '2',
    );
    expect(namesIn(out)).toEqual(['add-milk', 'worded-1', 'worded-2']);
    expect(stderr).toMatch(/- reading: .*unproved.*- half: /s);
    expect(existsSync(marker)).toBe(false);
  });

  test("says what ships, keeps one task's own paths from another, and can be strict", async () => {
    const more = { 'Documents/private/a.txt': 'a' };
    const states = { seed: { ...TODO_SEED, ...more }, end: { ...TODO_END, ...more } };
    const folder = folderWith({
      ...filesOfStates(states, 'a'),
      'a/task.json': JSON.stringify({ ...MILK_TASK, name: 'owning', own: ['Documents/private'] }),
      ...filesOfStates(states, 'b'),
      'b/task.json': JSON.stringify(MILK_TASK),
      ...filesOfStates(states, 'unworded'),
    });
    const { stderr } = await checksmith('export', folder, newPath());
    expect(stderr).toContain('a: The seed ships Documents/private (1 file), Documents (2 files).');
    expect(stderr).toContain('b: The seed ships Documents (2 files).');
    const out = newPath();
    expect([(await checksmith('export', folder, out, '--strict')).exitCode, existsSync(out)]).toEqual([
      2,
      false,
    ]);
  });

  test('in a project file has the harness, the instances and the random seed that it was saved with', async () => {
    const project = await writeProject({
      name: 'week',
      target: 'osworld',
      instances: 2,
      randomSeed: 7,
      captures: [{ id: 'c', tree: captureTreeOf(STATES), options: {} }],
      tasks: [{ id: 't', captureId: 'c', task: { ...MILK_TASK, prompts: ['Add buy milk.'] } }],
    });
    const out = newPath();
    await checksmith('export', join(folderWith({ 'week.checksmith': project }), 'week.checksmith'), out);
    expect([namesIn(out), existsSync(join(out, 'test_all.json'))]).toEqual([
      ['add-milk-1', 'add-milk-2'],
      true,
    ]);
  });

  test('the whole corpus exports as one Harbor dataset', async () => {
    const out = newPath();
    const { exitCode, stderr } = await checksmith('export', resolve(CORPUS), out, '--target', 'harbor');
    expect([exitCode, /^Refused.*/ms.exec(stderr)?.[0]]).toEqual([0, undefined]);
    expect(CORPUS_CASES.filter((name) => existsSync(join(out, name, 'task.toml')))).toEqual(CORPUS_CASES);
  });
});
