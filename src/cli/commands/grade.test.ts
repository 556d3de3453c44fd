import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildBundle } from '../../engine/bundle/bundle';
import { zipBundle } from '../../engine/bundle/zip';
import {
  exportAll,
  exportTo,
  folderWith,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  testParts,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
} from '../../verifier/testing';
import { checksmith, filesOfStates, taskFile } from '../testing';

const recording = await milkRecording();
const [done, undone, missing] = [folderWith(TODO_END), folderWith(TODO_SEED), join(folderWith(), 'none')];

function capture(): string {
  return folderWith({ [`seed/${TODO}`]: TODO_SEED[TODO], [`end/${TODO}`]: TODO_END[TODO] });
}

describe('grade', () => {
  test('gives a row each, and the rate with and without errors', async () => {
    const { stdout } = await checksmith(
      'grade',
      await exportTo(MILK_TASK, recording),
      done,
      undone,
      done,
      missing,
      '--json',
    );
    expect(JSON.parse(stdout)).toMatchObject({
      runs: [
        { home: done, verdict: 'pass' },
        { verdict: 'fail', failed: ['milk'] },
        { verdict: 'pass' },
        { verdict: 'error' },
      ],
      errors: 1,
      rate: { passed: 2, of: 3, interval: [0.2077, 0.9385] },
      rate_with_errors: { value: 0.5, interval: [0.15, 0.85] },
      failing_checks: [{ id: 'milk', count: 1 }],
    });
  });

  test('reads a zip, and has no rate when no run has a verdict', async () => {
    const zip = join(
      folderWith({ 'b.zip': zipBundle(buildBundle(MILK_TASK, recording, { parts: await testParts() })) }),
      'b.zip',
    );
    expect((await checksmith('grade', zip, done)).stdout).toContain(
      '1 of 1 = 100% (95% interval 20.7% to 100%)',
    );
    expect(await checksmith('grade', zip, missing)).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining('no run has a verdict'),
    });
  });

  test("grades a dataset's runs by the names of their folders", async () => {
    const dataset = await exportAll(
      [MILK_TASK, { ...MILK_TASK, name: 'other' }].map((task) => ({ task, recording })),
      'harbor',
    );
    const runs = folderWith(
      filesOfStates({ 'add-milk/1': TODO_END, 'other/1': TODO_SEED, other__x: TODO_END }),
    );
    expect(JSON.parse((await checksmith('grade', dataset, runs, '--json')).stdout)).toMatchObject({
      rate: { passed: 2, of: 3 },
      tasks: [
        { task: 'add-milk', passed: 1 },
        { task: 'other', passed: 1, failed: 1 },
      ],
      groups: [{ task: 'other', runs: [join(runs, 'other/1')] }],
    });
  });

  test('asks for the task of a dataset, and for the reply to a question', async () => {
    const dataset = await exportAll(
      [MILK_TASK, QUESTION_TASK].map((task) => ({ task, recording })),
      'harbor',
    );
    const home = folderWith({ ...TODO_SEED, 'reply.txt': '1' });
    expect((await checksmith('grade', dataset, home)).stderr).toContain('add-milk, count-items');
    expect((await checksmith('grade', dataset, home, '--task', 'count-items')).stderr).toContain(
      '--answer-file',
    );
    expect(
      (await checksmith('grade', dataset, home, '--task', 'count-items', '--answer-file', 'reply.txt'))
        .stdout,
    ).toContain('1 of 1');
  });
});

describe('verify', () => {
  test("prints the verifier's line", async () => {
    const bundle = await exportTo(MILK_TASK, recording);
    for (const home of [done, undone, missing]) {
      const { stdout, exitCode } = await checksmith(
        'verify',
        join(bundle, 'task.json'),
        '--home',
        home,
        '--json',
      );
      expect({ ...JSON.parse(stdout), exitCode }).toEqual(await verdictOf(bundle, MILK_TASK.name, home));
    }
  });

  test('a check that compares with the recording needs the capture', async () => {
    const args = [
      'verify',
      taskFile({ ...MILK_TASK, checks: [...MILK_TASK.checks, { kind: 'rest_unchanged' }] }),
      '--home',
      folderWith({ [TODO]: TODO_END[TODO] }),
    ];
    expect(await checksmith(...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('--capture'),
    });
    expect((await checksmith(...args, '--capture', capture())).exitCode).toBe(0);
  });

  test('--preflight works from the task file alone', async () => {
    const codes = [undone, done, folderWith()].map(
      async (home) =>
        (await checksmith('verify', taskFile(MILK_TASK), '--home', home, '--preflight')).exitCode,
    );
    expect(await Promise.all(codes)).toEqual([0, 2, 2]);
    const { stderr } = await checksmith('verify', taskFile(MILK_TASK), '--home', undone, '--preflight');
    expect(stderr).toContain('without --capture');
  });
});

test('readers shows each command, and records its answers into the capture', async () => {
  const folder = capture();
  const task = taskFile({
    ...MILK_TASK,
    readers: [{ id: 'read', file: TODO, argv: ['sed', 's/^/REA /', '{file}'], output: 'lines' }],
    checks: [{ kind: 'lines_present', file: TODO, reader: 'read', lines: ['buy milk'] }],
  });
  expect((await checksmith('readers', folder, '--task', task)).stderr).toContain("sed 's/^/REA /'");
  expect(readFileSync(join(folder, 'reader-answers.json'), 'utf8')).toContain('buy milk');
  expect((await checksmith('readers', folder, '--task', task, '--out', task)).exitCode).toBe(2);
});
