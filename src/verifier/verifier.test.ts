import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Check, Task } from '../engine/task/schema';
import { bytesOf, filesOfFolder, type TestFile } from '../engine/testing';
import { CORPUS, corpusRecording, recordingOf } from '../engine/testing-captures';
import {
  asOrdinaryUser,
  exportTo,
  folderWith,
  INFEASIBLE_TASK,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  runProgram,
  SCRIPT_NODE,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
  type Graded,
} from './testing';

const GUARD: Check = { id: 'bank', kind: 'lines_present', file: TODO, lines: ['call the bank'], guard: true };
const bundle = await exportTo({ ...MILK_TASK, checks: [...MILK_TASK.checks, GUARD] }, await milkRecording());

function graded(home: string, ...flags: string[]): Promise<Graded> {
  return verdictOf(bundle, 'add-milk', home, flags);
}

function taskOf(...checks: Check[]): Task {
  return { name: 'task', prompt: 'Do it.', checks };
}

function scriptOf(folder: string, name = 'task'): string {
  return readFileSync(join(folder, `verifiers/${name}.mjs`), 'utf8');
}

describe('the verdict line', () => {
  test('passes the end, fails the seed, and has no score for a missing home', async () => {
    expect(await graded(folderWith(TODO_END))).toMatchObject({
      verdict: 'pass',
      score: 1,
      progress: 1,
      exitCode: 0,
    });
    expect(await graded(folderWith(TODO_SEED))).toMatchObject({
      verdict: 'fail',
      score: 0,
      progress: 0,
      clean: true,
      exitCode: 1,
    });
    expect(await graded(join(folderWith(), 'none'))).toMatchObject({
      verdict: 'error',
      score: null,
      reason: expect.stringContaining('does not exist'),
      exitCode: 2,
    });
  });

  test('an unknown flag is an error, not a miss', async () => {
    expect(await graded(folderWith(TODO_END), '--hom')).toMatchObject({ verdict: 'error', exitCode: 2 });
  });

  test('grades the reply, given as text or in a file', async () => {
    const asked = await exportTo(QUESTION_TASK, await milkRecording());
    const home = folderWith(TODO_SEED);
    const steps = [
      { source: 'agent', message: 'Looking at 7 files' },
      { source: 'agent', message: [{ text: 'One.' }] },
    ];
    const replies = folderWith({ 'a.txt': '1\n', 'trajectory.json': JSON.stringify({ steps }) });
    const verdicts = [
      ['--answer', '1'],
      ['--answer-file', join(replies, 'a.txt')],
      ['--answer-file', join(replies, 'trajectory.json')],
      ['--answer', '-1'],
      ['--answer-file', join(replies, 'none.txt')],
    ].map(async (flags) => (await verdictOf(asked, QUESTION_TASK.name, home, flags)).verdict);
    expect(await Promise.all(verdicts)).toEqual(['pass', 'pass', 'pass', 'fail', 'fail']);
  });
});

describe('what a verifier carries', () => {
  test('neither SQLite, a lens nor a judge for a text task', () => {
    expect(scriptOf(bundle, 'add-milk')).not.toMatch(/^"(sqlite|lens-\w+|wrapper-\w+|judge|readers)":/m);
    expect(scriptOf(bundle, 'add-milk')).not.toContain('learn to sail');
  });

  test('SQLite for a database, whose write-ahead log it reads without writing', async () => {
    const name = 'sqlitebrowser-wal-update-insert';
    const recording = await corpusRecording(name);
    const file = recording.changed.find((path) => recording.end.views.parsed(path)?.format === 'sqlite')!;
    const tablesOf = (state: 'seed' | 'end'): Record<string, { rows: unknown[] }> =>
      (recording[state].views.parsed(file)!.view as { tables: never }).tables;
    const [table, { rows }] = Object.entries(tablesOf('end')).find(
      ([key, it]) => it.rows.length > tablesOf('seed')[key]!.rows.length,
    )!;
    const folder = await exportTo(taskOf({ kind: 'row_count', file, table, equals: rows.length }), recording);
    const files = filesOfFolder(join(CORPUS, name, 'end'));
    const home = folderWith(files);
    expect((await verdictOf(folder, 'task', home)).verdict).toBe('pass');
    expect(filesOfFolder(home)).toEqual(files);
    expect(
      (await verdictOf(folder, 'task', folderWith(filesOfFolder(join(CORPUS, name, 'seed'))))).verdict,
    ).toBe('fail');
  });

  test('the one lens that a check reads through', async () => {
    const [seed, end] = ['1', '2'].map((count) => ({ 'Documents/a.csv': `item,count\nmilk,${count}\n` }));
    const check: Check = {
      kind: 'value_equals',
      file: 'Documents/a.csv',
      lens: 'table',
      pointer: '/rows/[item=milk]/count',
      value: 2,
      tolerance: 0,
    };
    const folder = await exportTo(taskOf(check), await recordingOf({ seed: seed!, end: end! }));
    expect(scriptOf(folder).match(/^"lens-\w+"/gm)).toEqual(['"lens-table"']);
    expect((await verdictOf(folder, 'task', folderWith(end))).verdict).toBe('pass');
  });

  test("knows the recorder's home and host without spelling them", async () => {
    const state = (home: string, by: string, picture: string): Record<string, string> => ({
      'Documents/a.json': JSON.stringify({ by, picture: `${home}/${picture}` }),
    });
    const identity = { home: '/home/marguerite', user: 'marguerite', host: 'attic-box' };
    const recorded = (picture: string): Record<string, string> =>
      state(identity.home, 'marguerite@attic-box', picture);
    const task = taskOf(
      { kind: 'value_equals', file: 'Documents/a.json', pointer: '/picture', value: '/home/user/b.png' },
      { kind: 'value_equals', file: 'Documents/a.json', pointer: '/by', value: 'user@localhost' },
    );
    const folder = await exportTo(
      task,
      await recordingOf({ seed: recorded('a.png'), end: recorded('b.png') }, { identity }),
    );
    for (const bytes of Object.values(filesOfFolder(folder)))
      expect(Buffer.from(bytes).toString()).not.toMatch(/marguerite|attic-box/);
    const homes = [
      recorded('b.png'),
      state('/home/user', 'user@localhost', 'b.png'),
      state('/home/margherita', 'user@localhost', 'b.png'),
    ];
    const lines = await Promise.all(homes.map((files) => verdictOf(folder, 'task', folderWith(files))));
    expect(lines.map((line) => line.verdict)).toEqual(['pass', 'pass', 'fail']);
  });
});

describe('a wrecked home', async () => {
  const file = 'Documents/a.xml';
  const end = '<list><item name="kept"/></list>';
  const gone: Check = { kind: 'value_absent', file, pointer: '/root/children/[@name=old]' };
  const recording = await recordingOf({
    seed: { [file]: '<list><item name="kept"/><item name="old"/></list>' },
    end: { [file]: end },
  });
  const folder = await exportTo(taskOf(gone, { kind: 'rest_unchanged' }), recording);
  const wrecks: Record<string, TestFile | ((path: string) => unknown)> = {
    'a half-written file': end.slice(0, 14),
    'an empty file': '',
    zeros: new Uint8Array(4096),
    'a cut archive': bytesOf({ zip: { 'a.xml': end } }).subarray(0, 60),
    'a cut gzip': bytesOf({ gzip: end }).subarray(0, 24),
    'a database': { sqlite: 'CREATE TABLE t (a)' },
    'a million nested elements': '<a>'.repeat(1e6) + '</a>'.repeat(1e6),
    'a folder': (path) => mkdirSync(path),
    'a named pipe': (path) => execFileSync('mkfifo', [path]),
    'a loop of links': (path) => symlinkSync(path, path),
    'a link to nothing': (path) => symlinkSync('none', path),
    'a link to the right file outside the home': (path) =>
      symlinkSync(join(folderWith({ a: end }), 'a'), path),
    'a file over the limit': (path) => (execFileSync('touch', [path]), truncateSync(path, 300 * 2 ** 20)),
  };

  test.each(Object.entries(wrecks))('%s fails, even a check that something is gone', async (_, wreck) => {
    const home = folderWith(typeof wreck === 'function' ? { 'Documents/.keep': '' } : { [file]: wreck });
    if (typeof wreck === 'function') wreck(join(home, file));
    const line = await verdictOf(folder, 'task', home);
    expect(line).toMatchObject({ verdict: 'fail', exitCode: 1 });
    if (wreck !== '') expect(line.checks[0]!.passed).toBe(false);
  });

  test('a file of far too many values is undecided, and one that is only large is graded', async () => {
    const list = 'Documents/a.json';
    const task = taskOf({ kind: 'member_count', file: list, pointer: '', at_least: 1 });
    const large = await exportTo(task, await recordingOf({ seed: { [list]: '[]' }, end: { [list]: '[0]' } }));
    const filled = (each: string): string => folderWith({ [list]: `[${each.repeat(30e6 / each.length)}0]` });
    const argv = [
      SCRIPT_NODE,
      '--max-old-space-size=100',
      join(large, 'verifiers/task.mjs'),
      '--home',
      filled('[{}],'),
    ];
    expect(JSON.parse((await runProgram(argv)).stdout)).toMatchObject({
      verdict: 'fail',
      checks: [{ undecided: true }],
    });
    expect((await verdictOf(large, 'task', filled(`"${'x'.repeat(997)}",`))).verdict).toBe('pass');
  });

  test.each([
    ['line ends', '\n'.repeat(9e6)],
    ['empty elements', `<r>${'<a/>'.repeat(5e6)}</r>`],
    [
      'elements in an archive',
      { zip: { a: `<r>${'<a/>'.repeat(15e4)}</r>`, b: `<r>${'<b/>'.repeat(15e4)}</r>` } },
    ],
  ])('a flood of %s is not parsed', async (_, flood) => {
    const bundle = await exportTo(taskOf({ kind: 'rest_unchanged' }), await milkRecording());
    const { verdict, checks } = await verdictOf(bundle, 'task', folderWith({ ...TODO_SEED, [TODO]: flood }));
    expect([verdict, checks[0]!.reason]).toEqual(['fail', expect.stringContaining('far too large')]);
  });

  test('a folder that cannot be listed hides no stray file', async () => {
    const bundle = await exportTo(taskOf({ kind: 'rest_unchanged' }), await milkRecording());
    const home = folderWith({ ...TODO_END, 'Documents/junk.txt': '' });
    const argv = asOrdinaryUser(
      [SCRIPT_NODE, join(bundle, 'verifiers/task.mjs'), '--home', home],
      [bundle, home],
    );
    chmodSync(join(home, 'Documents'), 0o111);
    const { stdout } = await runProgram(argv);
    chmodSync(join(home, 'Documents'), 0o755);
    expect(JSON.parse(stdout).checks[0]).toMatchObject({
      passed: false,
      reason: 'the folder Documents cannot be listed',
    });
  });

  // Node 18 has no way to run WebAssembly under such a cap.
  test.skipIf(process.env.CHECKSMITH_TEST_NODE)('a database is graded under a cap on addresses', async () => {
    const state = (n: number) => ({
      'Documents/a.db': { sqlite: `create table t(n); insert into t values (${n})` },
    });
    const task = taskOf({ kind: 'row_present', file: 'Documents/a.db', table: 't', where: { n: 2 } });
    const bundle = await exportTo(task, await recordingOf({ seed: state(1), end: state(2) }));
    const argv = [SCRIPT_NODE, join(bundle, 'verifiers/task.mjs'), '--home', folderWith(state(2))];
    const { stdout, exitCode } = await runProgram([
      'sh',
      '-c',
      'ulimit -v 4000000; exec "$@"',
      'sh',
      ...argv,
    ]);
    expect([JSON.parse(stdout).verdict, exitCode]).toEqual(['pass', 0]);
  });

  test('a damaged database, or one with a damaged journal, is undecided', async () => {
    const db = 'Documents/a.db';
    const [seed, after] = ['INSERT INTO t VALUES (1)', ''].map((sql) =>
      bytesOf({ sqlite: `CREATE TABLE t (a); ${sql}` }),
    );
    const task = taskOf({ kind: 'row_absent', file: db, table: 't', where: { a: 1 } });
    const made = await exportTo(task, await recordingOf({ seed: { [db]: seed! }, end: { [db]: after! } }));
    const journal = Buffer.concat([Buffer.from('d9d505f920a163d700000001', 'hex'), Buffer.alloc(5000, 1)]);
    const homes: Record<string, TestFile>[] = [
      { [db]: after!.slice().fill(0xff, 100) },
      { [db]: after!, [`${db}-journal`]: journal },
    ];
    for (const files of homes) {
      expect(await verdictOf(made, 'task', folderWith(files))).toMatchObject({
        verdict: 'fail',
        checks: [{ undecided: true }],
      });
    }
  });
});

describe('--preflight', () => {
  test('a fresh home is ready', async () => {
    expect(await graded(folderWith(TODO_SEED), '--preflight')).toMatchObject({
      verdict: 'fail',
      ready: true,
      exitCode: 0,
    });
  });

  test.each([
    ['already passes', TODO_END],
    ['target is missing', {}],
    ['should hold at the start', { [TODO]: 'something else\n' }],
  ])('is an error when: %s', async (reason, files) => {
    expect(await graded(folderWith(files), '--preflight')).toMatchObject({
      verdict: 'error',
      score: null,
      reason: expect.stringContaining(reason),
      exitCode: 2,
    });
  });

  test('finds that the record to edit is missing from a file that is there', async () => {
    const state = (id: string, done: boolean): Record<string, string> => ({
      'Documents/a.json': JSON.stringify([{ id, done }]),
    });
    const task = taskOf({
      kind: 'value_equals',
      file: 'Documents/a.json',
      pointer: '/[id=a]/done',
      value: true,
    });
    const folder = await exportTo(
      task,
      await recordingOf({ seed: state('a', false), end: state('a', true) }),
    );
    expect(
      (await verdictOf(folder, 'task', folderWith(state('b', false)), ['--preflight'])).reason,
    ).toContain('/[id=a]');
  });

  test.each([QUESTION_TASK, INFEASIBLE_TASK])('$name is ready on its seed', async (task) => {
    const folder = await exportTo(task, await milkRecording());
    expect((await verdictOf(folder, task.name, folderWith(TODO_SEED), ['--preflight'])).ready).toBe(true);
  });
});
