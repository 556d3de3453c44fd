import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Task } from '../src/engine/task/schema';
import { corpusRecording } from '../src/engine/testing-captures';
import { SCREEN_TASK, screenRecording, startJudge } from '../src/verifier/judge-testing';
import { exportTo, folderWith, MILK_TASK, runProgram, SCRIPT_NODE, verdictOf } from '../src/verifier/testing';
import { startDesktop } from './desktop';

const TASK: Task = {
  ...MILK_TASK,
  checks: [
    ...MILK_TASK.checks,
    { kind: 'rest_unchanged', except: [{ file: 'Documents/todo.txt', line: 'buy milk' }] },
  ],
};

/** Resets a home, starts Mousepad, types the line, and grades what the finish steps leave. */
async function play(task: Task, line: string, keys: string[]): Promise<object> {
  const bundle = await exportTo(task, await corpusRecording('mousepad-add-milk'));
  const home = folderWith();
  const env = await startDesktop(home);
  const script = async (name: string, ...args: string[]): Promise<void> =>
    expect(await runProgram([SCRIPT_NODE, join(bundle, name), ...args, '--home', home], env)).toMatchObject({
      exitCode: 0,
      stderr: '',
    });
  await script('reset.mjs');
  expect((await verdictOf(bundle, task.name, home, ['--preflight'])).ready).toBe(true);
  await script('steps.mjs', 'start');
  await runProgram(['xdotool', 'key', 'ctrl+End'], env);
  await runProgram(['xdotool', 'type', '--delay', '40', line], env);
  for (const key of keys) await runProgram(['xdotool', 'key', key], env);
  await script('steps.mjs', 'finish');
  const windows = (await runProgram(['wmctrl', '-l'], env)).stdout.trim();
  return { ...(await verdictOf(bundle, task.name, home, ['--settle'])), isOpen: windows !== '' };
}

test('the edit, typed and saved, passes', async () => {
  expect(await play(TASK, 'buy milk', ['ctrl+s'])).toMatchObject({ verdict: 'pass', settled: true });
});

test('the edit, typed and not saved, fails', async () => {
  expect(await play(TASK, 'buy milk', [])).toMatchObject({ verdict: 'fail', isOpen: true });
});

test('finish steps save the edit and quit', async () => {
  const task: Task = { ...TASK, finish: [{ kind: 'keys', keys: ['ctrl+s'] }, { kind: 'quit' }] };
  expect(await play(task, 'buy milk', [])).toMatchObject({ verdict: 'pass', isOpen: false });
});

test('the verifier takes a screenshot of a real display', async () => {
  const { url, requests } = await startJudge([true]);
  const bundle = await exportTo(SCREEN_TASK, await screenRecording());
  const env = { ...(await startDesktop(folderWith())), LITELLM_BASE_URL: url };
  expect((await verdictOf(bundle, SCREEN_TASK.name, folderWith(), [], env)).verdict).toBe('pass');
  expect(requests[0]!.body.messages[0]!.content.at(-1)!.image_url!.url).toMatch(
    /^data:image\/jpeg;base64,\/9j\//,
  );
});
