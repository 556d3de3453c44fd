import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runRefusals } from '../engine/prove/run-refusals';
import type { Reader } from '../engine/task/running';
import type { Check, Task } from '../engine/task/schema';
import { recordingOf } from '../engine/testing-captures';
import { runReadersOn } from '../node/record-readers';
import {
  exportTo,
  folderWith,
  MILK_TASK,
  milkRecording,
  runProgram,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
  type Graded,
} from './testing';

const recording = await milkRecording();
const NO_EGGS: Check = { kind: 'lines_absent', file: TODO, reader: 'read', lines: ['eggs'] };

function taskWith(reader: Partial<Reader>, check: Check = NO_EGGS): Task {
  const whole: Reader = {
    id: 'read',
    file: TODO,
    argv: ['sed', 's/^/REA /', '{file}'],
    output: 'lines',
    ...reader,
  };
  return { ...MILK_TASK, readers: [whole], checks: [check] };
}

function shell(script: string): Partial<Reader> {
  return { argv: ['sh', '-c', script, '{file}'] };
}

/** Reads the recorded end well, and runs the script on any other file. */
function failingOnSeed(script: string, more: Partial<Reader> = {}): Task {
  return taskWith({ ...shell(`if grep -q milk "$0"; then echo "REA a"; else ${script}; fi`), ...more });
}

async function graded(task: Task, home = folderWith(TODO_END), env?: NodeJS.ProcessEnv): Promise<Graded> {
  return verdictOf(await exportTo(task, recording), task.name, home, [], env);
}

describe('in the verifier', () => {
  test('marked lines join into one JSON value, and stdin may name the file', async () => {
    const stdin = `echo noise; echo 'REA {"lines":'; echo "REA $(wc -l <'{file}')}"`;
    const task = taskWith(
      { argv: ['sh'], stdin, output: 'json' },
      { kind: 'value_equals', file: TODO, reader: 'read', pointer: '/lines', value: 2 },
    );
    expect((await graded(task)).verdict).toBe('pass');
    expect((await graded(task, folderWith(TODO_SEED))).checks[0]).toMatchObject({ passed: false, actual: 1 });
  });

  test('a reader gets a private copy, a fresh home and a cleaned environment, and leaves nothing', async () => {
    const script =
      'echo spoiled >"$0"; echo "REA $(basename "$0")|$(ls -A "$HOME")|$DISPLAY$AGENTENV_TOKEN$DBUS_SESSION_BUS_ADDRESS|$KEPT"';
    const task = taskWith(shell(script), {
      kind: 'lines_present',
      file: TODO,
      reader: 'read',
      lines: ['todo.txt|||yes'],
    });
    const [home, TMPDIR] = [folderWith(TODO_END), folderWith()];
    const env = {
      TMPDIR,
      HOME: home,
      DISPLAY: ':9',
      AGENTENV_TOKEN: 't',
      DBUS_SESSION_BUS_ADDRESS: 'b',
      KEPT: 'yes',
    };
    expect((await graded(task, home, env)).verdict).toBe('pass');
    expect(readFileSync(join(home, TODO), 'utf8')).toBe(TODO_END[TODO]);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('the display is there when it is asked for', async () => {
    const task = taskWith(
      { ...shell('echo "REA $DISPLAY"'), display: true },
      { kind: 'lines_present', file: TODO, reader: 'read', lines: [':9'] },
    );
    expect((await graded(task, undefined, { DISPLAY: ':9' })).verdict).toBe('pass');
  });

  test.each([
    ['exited with 3: broken', 'echo "REA a"; echo broken >&2; exit 3'],
    ['printed no line', 'echo a'],
    ['more than 1 MiB', 'yes "REA a"'],
  ])('its checks are undecided when it %s', async (reason, script) => {
    expect(await graded(failingOnSeed(script), folderWith(TODO_SEED))).toMatchObject({
      verdict: 'fail',
      checks: [{ undecided: true, reason: expect.stringContaining(reason) }],
    });
  });

  test('one that fails on the recorded end too gives an error, and a preflight tries it there', async () => {
    const task = taskWith(shell('if grep -q milk "$0"; then exit 1; else echo "REA eggs"; fi'));
    const bundle = await exportTo(task, recording);
    const error = { verdict: 'error', reason: expect.stringContaining('fails on the recorded file') };
    expect(await verdictOf(bundle, task.name, folderWith(TODO_END))).toMatchObject(error);
    expect(await verdictOf(bundle, task.name, folderWith(TODO_SEED), ['--preflight'])).toMatchObject(error);
  });

  test('the packages that it declares reach the image', async () => {
    const bundle = await exportTo(taskWith({ packages: 'pandoc qpdf' }), recording, 'harbor');
    expect(readFileSync(join(bundle, 'environment/Dockerfile'), 'utf8')).toContain(' pandoc qpdf ');
  });

  test('a time-out ends the whole process group', async () => {
    const note = join(folderWith(), 'pid');
    const line = await graded(
      failingOnSeed(`sleep 600 & echo $! >${note}; echo "REA a"; wait`, { timeout_s: 2 }),
      folderWith(TODO_SEED),
    );
    expect(line.checks[0]).toMatchObject({
      undecided: true,
      reason: expect.stringContaining('did not finish'),
    });
    const status = `/proc/${readFileSync(note, 'utf8').trim()}/status`;
    expect(!existsSync(status) || /State:\s+Z/.test(readFileSync(status, 'utf8'))).toBe(true);
  });

  test.each([[{ argv: ['no-such-reader', '{file}'] }], [shell('no-such-reader "$0"')]])(
    'one that is not installed is an error',
    async (reader) => {
      expect(await graded(taskWith(reader))).toMatchObject({
        verdict: 'error',
        reason: expect.stringContaining('cannot start'),
      });
    },
  );

  test('an absent file reads as empty, and nothing runs', async () => {
    expect((await graded(taskWith(shell('exit 1')), folderWith())).verdict).toBe('pass');
  });

  const hasPdftotext = (): boolean => !!execFileSync('sh', ['-c', 'command -v pdftotext || true']).length;

  test.runIf(hasPdftotext())('pdftotext reads an exported PDF', async () => {
    const pdf = (words: string): Record<string, string> => ({
      'Documents/flyer.pdf': `%PDF-1.4\n%\0\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 100]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<<>>stream\nBT /F 12 Tf 20 50 Td (${words}) Tj ET\nendstream endobj\ntrailer<</Root 1 0 R>>\n`,
    });
    const example = /```json\n([^`]*pdftotext[^`]*)```/.exec(
      readFileSync('docs/readers-and-judges.md', 'utf8'),
    );
    const task: Task = JSON.parse(example![1]!);
    const answered = await runReadersOn(
      task,
      await recordingOf({ seed: pdf('Winter Fair'), end: pdf('Spring Fair') }),
      () => {},
    );
    expect(runRefusals(task, answered)).toEqual([]);
    const bundle = await exportTo(task, answered);
    const lines = [pdf('Spring Fair'), pdf('Winter Fair'), { 'Documents/flyer.pdf': 'wrecked' }].map(
      (files) => verdictOf(bundle, task.name, folderWith(files)),
    );
    expect((await Promise.all(lines)).map(({ checks }) => [checks[0]!.passed, checks[0]!.undecided])).toEqual(
      [
        [true, undefined],
        [false, undefined],
        [false, true],
      ],
    );
    expect((await runProgram(['grep', '-r', 'poppler-utils', bundle])).exitCode).toBe(0);
  });
});

describe('at export', () => {
  const messages = (task: Task, on = recording): string =>
    runRefusals(task, on)
      .map((it) => it.message)
      .join('\n');

  test('readers are unproved until they have run, and again once the command changes', async () => {
    const shown: string[] = [];
    const answered = await runReadersOn(taskWith({}), recording, (line) => shown.push(line));
    expect(shown).toEqual(["sed 's/^/REA /' '{file}'"]);
    expect(messages(taskWith({}))).toContain('unproved');
    expect(messages(taskWith({}), answered)).toBe('');
    expect(messages(taskWith(shell('cat "$0"')), answered)).toContain('unproved');
  });

  test('one that fails on either end is refused', async () => {
    const task = taskWith(shell('grep milk "$0" && echo "REA yes"'));
    expect(messages(task, await runReadersOn(task, recording, () => {}))).toContain('fails on "seed"');
  });

  test.each([
    ['needs {file}', taskWith({ argv: ['date'] })],
    ['used by no check', taskWith({}, MILK_TASK.checks[0])],
    ['does not define', taskWith({ id: 'other' })],
    ['must give the file of its reader', taskWith({ file: 'Documents/someday.txt' })],
    ['cannot read the json output', taskWith({ output: 'json' })],
    [
      'id of an earlier reader',
      { ...taskWith({}), readers: [...taskWith({}).readers!, ...taskWith({}).readers!] },
    ],
  ])('refuses: %s', (message, task) => expect(messages(task)).toContain(message));
});
