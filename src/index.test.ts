import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { captureFolder, newPath } from './cli/testing';
import {
  draftTask,
  exportTask,
  gradeRuns,
  InputError,
  parseTask,
  prove,
  readCapture,
  recommendTask,
  reviseTask,
  verify,
  viewFile,
} from './index';
import { folderWith, MILK_TASK, TODO, TODO_END, TODO_SEED, verdictOf } from './verifier/testing';

const folder = captureFolder({ seed: TODO_SEED, end: TODO_END });
const { name, prompt } = MILK_TASK;

test('a capture is read, and its recommended task proved, exported and graded', async () => {
  const capture = await readCapture(folder, { prompt });
  expect(capture.changed).toEqual([TODO]);
  const task = recommendTask(capture, { name, prompt });
  expect((await prove(task, capture)).refusals).toEqual([]);
  const out = newPath();
  expect((await exportTask(task, capture, out)).tasks).toEqual([name]);
  const end = join(folder, 'end');
  expect(await verdictOf(out, name, end)).toEqual({
    ...(await verify(task, end, { capture })),
    verdict: 'pass',
    exitCode: 0,
  });
});

test('a fault is an InputError, and in grading the verdict error', async () => {
  expect(() => parseTask('{')).toThrow(InputError);
  await expect(
    exportTask({ name, prompt, checks: [{ kind: 'guess' }] }, await readCapture(folder), newPath()),
  ).rejects.toThrow(InputError);
  expect(await verify(MILK_TASK, newPath())).toMatchObject({ verdict: 'error', score: null });
});

test('the declarations import nothing, so the package needs no dependency', () => {
  expect(readFileSync('lib/index.d.ts', 'utf8')).not.toMatch(/\bimport\b/);
});

test("a task's own paths count, although the capture was read without them", async () => {
  const more = { 'Documents/private/a.txt': 'a' };
  const states = Object.entries({ seed: { ...TODO_SEED, ...more }, end: { ...TODO_END, ...more } });
  const files = states.flatMap(([state, home]) =>
    Object.entries(home).map(([path, text]) => [`${state}/${path}`, text]),
  );
  const capture = await readCapture(folderWith(Object.fromEntries(files)));
  const guard = { kind: 'rest_unchanged' };
  const task = { ...MILK_TASK, checks: [...MILK_TASK.checks, guard], own: ['Documents/private'] };
  expect((await verify(task, folderWith(TODO_END), { capture })).verdict).toBe('fail');
  expect((await verify({ ...task, own: undefined }, folderWith(TODO_END), { capture })).verdict).toBe('pass');
});

test("a question's answer changes the task, and runs are graded and marked", async () => {
  const capture = await readCapture(folder, { prompt });
  const atTop = folderWith({ ...TODO_SEED, [TODO]: `buy milk\n${TODO_SEED[TODO]}` });
  expect(await viewFile(join(atTop, TODO), { pointer: '/lines/0' })).toEqual({ value: 'buy milk' });
  const [question] = draftTask(capture, { name, prompt }).questions;
  const task = recommendTask(capture, { name, prompt, choices: { [question.id]: 'last' } });
  expect(await gradeRuns({ task, capture }, [atTop])).toMatchObject([{ groups: [{ runs: [atTop] }] }]);
  expect(await reviseTask(task, capture, [atTop], { right: [atTop] })).toMatchObject({
    task: { choices: { [question.id]: 'anywhere' } },
    flips: [{ home: atTop, verdict: 'pass' }],
  });
});
