import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Task } from '../src/engine/task/schema';
import { SCREEN_TASK, screenRecording, startJudge } from '../src/verifier/judge-testing';
import {
  exportAll,
  exportTo,
  folderWith,
  INFEASIBLE_TASK,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  TODO,
  TODO_END,
  TODO_SEED,
} from '../src/verifier/testing';
import { startDesktop } from './desktop';
import { drive, install } from './harnesses';

const recording = await milkRecording();

beforeAll(() => void install('agent-env'));

async function verified(task: Task, home: string, request = {}, env = {}): Promise<object> {
  const named = { ...task, application: { name: 'Mousepad' } };
  const bundle = await exportTo(named, task === SCREEN_TASK ? await screenRecording() : recording);
  const defaults = { bundle, home, task: task.name, step: 'check', environment: 'mousepad', reply: 'Done.' };
  return drive('agent-env', 'agent_env_verify', { ...defaults, ...request }, env);
}

test('the loader takes the bundle; this release lacks only the computer types', async () => {
  const odd = `"'\\ """ </script>\n😀`;
  const second: Task = {
    ...MILK_TASK,
    name: 'odd',
    prompt: odd,
    start: [{ kind: 'launch' }],
    metadata: { applications: [odd], max_steps: 9 },
  };
  const third: Task = {
    ...MILK_TASK,
    name: 'other',
    application: { name: '0 A.D.', launch: [odd], window_class: odd },
  };
  const bundle = await exportAll([MILK_TASK, second, third].map((task) => ({ task, recording })));
  const { entries, problems } = await drive<{ entries: string[]; problems: string[] }>(
    'agent-env',
    'agent_env_load',
    { bundle },
  );
  expect(entries).toEqual(
    expect.arrayContaining([
      'envs/mousepad: computer_app',
      'artifacts/add-milk-check: file',
      'artifacts/odd-start: file',
      'tasks/add-milk: task',
      'tasks/smoke: task',
      'evals/mousepad: eval',
    ]),
  );
  expect(
    problems.filter((it) => !/'(computer_app|(start|end)_computer_recording)' is not a known/.test(it)),
  ).toEqual([]);
});

describe('the verifier step', () => {
  test('scores a pass 1 and a fail 0', async () => {
    const row = { id: 'milk', settled: true, read_cut: false };
    expect(await verified(MILK_TASK, folderWith(TODO_END))).toMatchObject({
      score: 1,
      results: [{ ...row, result: true }],
    });
    expect(await verified(MILK_TASK, folderWith(TODO_SEED))).toMatchObject({
      score: 0,
      results: [{ ...row, result: false }],
    });
  });

  test('raises when the application is not there, or Node is not', async () => {
    expect(await verified(MILK_TASK, folderWith(TODO_END), { environment: 'other' })).toEqual({
      raised: expect.stringContaining('no environment named mousepad'),
    });
    expect(await verified(MILK_TASK, folderWith(TODO_END), {}, { PATH: folderWith() })).toEqual({
      raised: expect.stringContaining('needs Node'),
    });
  });

  test("grades the agent's last reply", async () => {
    expect(await verified(QUESTION_TASK, folderWith(TODO_SEED), { reply: 'There is one.' })).toMatchObject({
      score: 1,
    });
    expect(await verified(QUESTION_TASK, folderWith(TODO_SEED), { reply: '2' })).toMatchObject({ score: 0 });
    expect(
      await verified(INFEASIBLE_TASK, folderWith(TODO_SEED), { reply: 'This cannot be done.' }),
    ).toMatchObject({ score: 1 });
  });

  test('runs finish steps and readers in the computer, and raises on an error', async () => {
    const reading = (program: string): Task => ({
      ...MILK_TASK,
      finish: [{ kind: 'command', argv: ['sh', '-c', `echo "buy milk" >>${TODO}`] }],
      readers: [{ id: 'read', file: TODO, argv: [program, 's/^/REA /', '{file}'], output: 'lines' }],
      checks: [{ kind: 'lines_present', file: TODO, reader: 'read', lines: ['buy milk'] }],
    });
    expect(await verified(reading('sed'), folderWith(TODO_SEED))).toMatchObject({
      score: 1,
      results: [{ settled: true }],
    });
    expect(await verified(reading('no-such-reader'), folderWith(TODO_SEED))).toEqual({
      raised: expect.stringContaining('cannot start'),
    });
  });

  test('runs start steps, and raises when one fails', async () => {
    const starting = (...argv: string[]): Task => ({ ...MILK_TASK, start: [{ kind: 'command', argv }] });
    const home = folderWith(TODO_SEED);
    expect(await verified(starting('touch', 'started'), home, { step: 'start' })).toMatchObject({ score: 1 });
    expect(existsSync(join(home, 'started'))).toBe(true);
    expect(await verified(starting('false'), home, { step: 'start' })).toEqual({
      raised: expect.stringContaining('start step 1'),
    });
  });

  test("judges the computer's screenshot with the runner's configuration, and raises without one", async () => {
    const { url, requests } = await startJudge([true]);
    const config = `[model]\nbase_url = "${url}"\napi_key = "k"\n[model.roles]\njudge = "openai/the-judge"\n[model.headers]\nx-team = "blue"\n[model.params]\ntemperature = 0\n`;
    const desktop = await startDesktop(folderWith());
    const AGENT_ENV_CONFIG = join(folderWith({ 'config.toml': config }), 'config.toml');
    const unset = { ...desktop, LITELLM_BASE_URL: undefined, LITELLM_API_KEY: undefined };
    expect(await verified(SCREEN_TASK, folderWith(), {}, { ...unset, AGENT_ENV_CONFIG })).toMatchObject({
      score: 1,
    });
    expect(requests.map(({ body }) => body.model)).toEqual(Array(2).fill('the-judge'));
    expect(requests[0]).toMatchObject({ headers: { 'x-team': 'blue' }, body: { temperature: 0 } });
    expect(await verified(SCREEN_TASK, folderWith(), {}, unset)).toHaveProperty('raised');
  });
});
