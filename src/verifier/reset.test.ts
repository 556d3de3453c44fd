import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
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
  asOrdinaryUser,
  type Finished,
} from './testing';

const recording = await milkRecording();
const MINE = { 'Music/song.txt': 'mine', 'Documents/tax/2025.txt': 'mine', 'Documents/.env': 'mine' };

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
    const home = folderWith({ ...TODO_END, ...MINE, 'Documents/stray.txt': 'stray' });
    const { stdout, exitCode } = await reset(bundle, home);
    expect(exitCode).toBe(0);
    expect(textsIn(home)).toEqual({ ...TODO_SEED, ...MINE });
    expect(textsIn(/kept in (.+)/.exec(stdout)![1]!)).toEqual({
      [TODO]: TODO_END[TODO],
      'Documents/stray.txt': 'stray',
    });
    expect(/kept in (.+)/.exec(stdout)![1]).toContain('/checksmith/replaced/');
    expect(existsSync(join(bundle, 'replaced'))).toBe(false);
    expect((await verdictOf(bundle, MILK_TASK.name, home)).verdict).toBe('fail');
  },
);

test('keeps no copy when told not to, and makes a home that is not there', async () => {
  const bundle = await exportTo(MILK_TASK, recording);
  for (const home of [folderWith(TODO_END), join(folderWith(), 'new')]) {
    await reset(bundle, home, '--no-backup');
    expect(textsIn(home)).toEqual(TODO_SEED);
  }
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
    join(home, 'Documents'),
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

test("takes away an earlier run's backups and new folders, and leaves logins and what was left out", async () => {
  const state = { '.config/Mousepad/rc': 'a', 'Documents/diary.txt': 'dear diary' };
  const made = await recordingOf(
    { seed: { ...TODO_SEED, ...state }, end: { ...TODO_END, ...state, 'Documents/Done/list.txt': 'a' } },
    { prompt: MILK_TASK.prompt },
  );
  const bundle = await exportTo({ ...MILK_TASK, leave_out: ['Documents/diary.txt'] }, made);
  const kept = { 'Documents/diary.txt': 'newer', '.config/Mousepad/profile/logins.json': 'mine' };
  const left = [
    'Documents/todo.txt~',
    'Documents/.todo.txt.swp',
    'Documents/Done/a/b.txt',
    '.config/Mousepad/profile/x',
  ];
  const home = folderWith({ ...kept, ...Object.fromEntries(left.map((path) => [path, 'buy milk'])) });
  await reset(bundle, home);
  expect(textsIn(home)).toEqual({ ...TODO_SEED, ...kept, '.config/Mousepad/rc': 'a' });
  expect(existsSync(join(home, 'Documents/Done'))).toBe(false);
});

test.each([[[]], [['--no-backup']]])(
  'an ordinary user gets past read-only and very deep folders, and names that are not UTF-8 (%j)',
  async (flags) => {
    const owned = await recordingOf({ seed: TODO_SEED, end: TODO_END }, { alsoOwned: ['Documents'] });
    const [bundle, home, state] = [
      await exportTo(MILK_TASK, owned),
      folderWith({ [`${TODO}/in/a`]: '' }),
      folderWith(),
    ];
    const deep = 'for i in $(seq 60); do mkdir $0 && cd -P $0; done; touch f; chmod 0 f .';
    execFileSync('bash', ['-c', deep, 'd'.repeat(100)], { cwd: join(home, 'Documents') });
    writeFileSync(Buffer.from(join(home, 'Documents/caf\xe9.txt'), 'latin1'), '');
    for (const path of [`${TODO}/in`, TODO, 'Documents']) chmodSync(join(home, path), 0o500);
    const argv = [SCRIPT_NODE, join(bundle, 'reset.mjs'), '--home', home, ...flags];
    const { exitCode, stderr } = await runProgram(asOrdinaryUser(argv, [bundle, home, state]), {
      XDG_STATE_HOME: state,
    });
    expect([exitCode, stderr]).toEqual([0, '']);
    expect(readdirSync(join(home, 'Documents'))).toEqual(['someday.txt', 'todo.txt']);
    expect(textsIn(home)).toEqual(TODO_SEED);
    execFileSync('sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', state]);
  },
);
