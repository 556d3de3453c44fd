import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TARGETS } from '../engine/bundle/types';
import { filesOfFolder } from '../engine/testing';
import { recordingOf } from '../engine/testing-captures';
import {
  exportAll,
  exportTo,
  folderWith,
  MILK_TASK,
  milkRecording,
  runProgram,
  SCRIPT_NODE,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
  type Finished,
} from './testing';

const recording = await milkRecording();

function reset(bundle: string, home: string, ...flags: string[]): Promise<Finished> {
  return runProgram([SCRIPT_NODE, join(bundle, 'reset.mjs'), '--home', home, ...flags]);
}

function textsIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    Object.keys(filesOfFolder(folder)).map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );
}

test.each(TARGETS)(
  '%s: restores the owned paths alone, keeps what it replaces, and the verifier then fails',
  async (target) => {
    const bundle = await exportTo(MILK_TASK, recording, target);
    const home = folderWith({ ...TODO_END, 'Documents/new/stray.txt': 'stray', 'Music/song.txt': 'mine' });
    const { stdout, exitCode } = await reset(bundle, home);
    expect(exitCode).toBe(0);
    expect(textsIn(home)).toEqual({ ...TODO_SEED, 'Music/song.txt': 'mine' });
    expect(textsIn(/kept in (.+)/.exec(stdout)![1]!)).toEqual({
      [TODO]: TODO_END[TODO],
      'Documents/new/stray.txt': 'stray',
    });
    expect((await verdictOf(bundle, MILK_TASK.name, home)).verdict).toBe('fail');
  },
);

test('keeps no copy when told not to, and makes a home that is not there', async () => {
  const bundle = await exportTo(MILK_TASK, recording);
  for (const home of [folderWith(TODO_END), join(folderWith(), 'new')]) {
    await reset(bundle, home, '--no-backup');
    expect(textsIn(home)).toEqual(TODO_SEED);
  }
  expect(existsSync(join(bundle, 'replaced'))).toBe(false);
});

test('replaces a link, and leaves what it leads to', async () => {
  const [home, elsewhere] = [folderWith(), folderWith({ 'todo.txt': 'not ours' })];
  symlinkSync(elsewhere, join(home, 'Documents'));
  await reset(await exportTo(MILK_TASK, recording), home, '--no-backup');
  expect([textsIn(home), textsIn(elsewhere)]).toEqual([TODO_SEED, { 'todo.txt': 'not ours' }]);
});

test('changes nothing when the copy would lie in what is replaced', async () => {
  const home = folderWith(TODO_END);
  const { exitCode } = await reset(
    await exportTo(MILK_TASK, recording),
    home,
    '--backup',
    join(home, 'Documents/old'),
  );
  expect([exitCode, textsIn(home)]).toEqual([2, TODO_END]);
});

test('asks which task only when the seeds differ', async () => {
  const other = await recordingOf({ seed: { [TODO]: 'other\n' }, end: { [TODO]: 'other\nbuy milk\n' } });
  const second = { ...MILK_TASK, name: 'second' };
  const alike = await exportAll([
    { task: MILK_TASK, recording },
    { task: second, recording },
  ]);
  const unlike = await exportAll([
    { task: MILK_TASK, recording },
    { task: second, recording: other },
  ]);
  const home = folderWith();
  expect((await reset(alike, home)).exitCode).toBe(0);
  expect((await reset(unlike, home)).stderr).toContain('--task with one of: add-milk, second');
  await reset(unlike, home, '--task', 'second');
  expect(textsIn(home)).toEqual({ [TODO]: 'other\n' });
});
