import { expect, test } from 'vitest';
import type { Variation } from '../../engine/prove/types';
import { captureFolder, checksmith, taskFile } from '../testing';

const file = 'Documents/todo.txt';
const capture = captureFolder({ seed: { [file]: 'call Ravi\n' }, end: { [file]: 'call Ravi\nbuy milk\n' } });
const present = (line: string): object => ({
  name: 'milk',
  prompt: 'Add "buy milk".',
  checks: [{ kind: 'lines_present', file, lines: [line] }],
});

test('names each surprise with its fix, and exits with 1', async () => {
  const { exitCode, stdout } = await checksmith('stress', capture, '--task', taskFile(present('buy milk')));
  expect(stdout).toMatch(/SURPRISE +wrong, passes +The line “buy milk” is added twice\.\n +Fix: /);
  expect(exitCode).toBe(1);
});

test('prints fixes that are task files, and exits with 0 when nothing surprises', async () => {
  const first = await checksmith('stress', capture, '--task', taskFile(present('buy milk')), '--json');
  const { fix } = (JSON.parse(first.stdout).variations as Variation[]).find(
    (it) => it.code === 'other_deleted',
  )!;
  const second = await checksmith('stress', capture, '--task', taskFile(fix!.task), '--json');
  expect(JSON.parse(second.stdout).surprises).toBe(0);
  expect(second.exitCode).toBe(0);
});

test('refuses a task that fails on the end, and a missing task', async () => {
  const failing = await checksmith('stress', capture, '--task', taskFile(present('buy tea')));
  expect(failing).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('does not pass on the recorded end'),
  });
  expect(await checksmith('stress', capture)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('--task FILE'),
  });
});
