import { expect, it } from 'vitest';
import { readTask, readTaskText } from './task-text';

const TASK = { name: 'a', prompt: 'Do it.', checks: [{ kind: 'file_present', file: 'a.txt' }] };

it('gives the cards a task whose prompt is still to be written', () => {
  const { task, problems } = readTaskText(JSON.stringify({ ...TASK, prompt: '' }));
  expect(task?.checks).toEqual(TASK.checks);
  expect(problems.map(({ path }) => path)).toEqual([['prompt']]);
});

it.each([
  '{',
  'null',
  '[]',
  JSON.stringify({ ...TASK, checks: 3 }),
  JSON.stringify({ ...TASK, checks: [{ kind: 'x' }] }),
])('keeps %s from the cards', (text) => {
  const { task, problems } = readTaskText(text);
  expect(task).toBeUndefined();
  expect(problems).not.toEqual([]);
});

it('imports a task saved as UTF-16', async () => {
  const bytes = Buffer.from(`\ufeff${JSON.stringify(TASK)}`, 'utf16le');
  expect(await readTask(new File([bytes], 'task.json'))).toEqual(TASK);
});
