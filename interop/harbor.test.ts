import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Task } from '../src/engine/task/schema';
import {
  exportAll,
  folderWith,
  INFEASIBLE_TASK,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  runProgram,
  TODO,
} from '../src/verifier/testing';
import { SCREEN_TASK, screenRecording } from '../src/verifier/judge-testing';
import { CAN_ISOLATE, HARNESS_ENV, install } from './harnesses';

const recording = await milkRecording();
const SAVING_TASK: Task = {
  ...MILK_TASK,
  name: 'saved-for-you',
  finish: [{ kind: 'keys', keys: ['ctrl+s'] }],
};
let programs: string;

beforeAll(() => void (programs = install('harbor')));

interface Trial {
  reward?: number;
  error?: string;
  said?: string;
}

/** Runs `harbor run` with the oracle, or with an agent that runs a script. Gives the trials by task. */
async function harborRun(tasks: Task[], script?: string): Promise<Record<string, Trial>> {
  const dataset = await exportAll(
    tasks.map((task) => ({ task, recording })),
    'harbor',
  );
  const jobs = folderWith();
  const agent = script === undefined ? 'oracle' : 'harbor_machine:ScriptedAgent';
  const flags = [
    '-p',
    dataset,
    '-a',
    agent,
    '-e',
    'harbor_machine:MachineEnvironment',
    '-n',
    '1',
    '-o',
    jobs,
    '--job-name',
    'job',
  ];
  const { stdout, stderr, exitCode } = await runProgram([join(programs, 'harbor'), 'run', ...flags], {
    ...HARNESS_ENV,
    HOME: jobs,
    AGENT_SCRIPT: script,
  });
  expect(exitCode, stdout + stderr).toBe(0);
  const trials = readdirSync(join(jobs, 'job')).filter((name) => name.includes('__'));
  return Object.fromEntries(
    trials.map((name) => {
      const [result, said] = ['result.json', 'agent/said.txt'].map((path) => join(jobs, 'job', name, path));
      const { task_name, verifier_result, exception_info } = JSON.parse(readFileSync(result!, 'utf8'));
      const trial: Trial = { reward: verifier_result?.rewards.reward, error: exception_info?.exception_type };
      return [
        task_name.replace('local/', ''),
        existsSync(said!) ? { ...trial, said: readFileSync(said!, 'utf8') } : trial,
      ];
    }),
  );
}

test("Harbor's loader takes each kind of task, with its metadata", async () => {
  const entries = [MILK_TASK, QUESTION_TASK, INFEASIBLE_TASK].map((task) => ({ task, recording }));
  const dataset = await exportAll(
    [...entries, { task: SCREEN_TASK, recording: await screenRecording() }],
    'harbor',
  );
  const code = `import pathlib, sys
from harbor.models.task.task import Task
for path in sorted(pathlib.Path(sys.argv[1]).glob("*/")):
    task = Task(path)
    print(task.name, task.config.agent.user, task.config.metadata["objective"])`;
  const { stdout, stderr } = await runProgram([join(programs, 'python'), '-c', code, dataset], HARNESS_ENV);
  expect(stdout.trim().split('\n'), stderr).toEqual([
    'local/add-milk user operate',
    'local/count-items user query',
    'local/fax-list user operate',
    'local/show-list user operate',
  ]);
});

describe.runIf(CAN_ISOLATE)('harbor run', () => {
  test('the oracle scores 1 on every task of a dataset', async () => {
    const tasks = [MILK_TASK, SAVING_TASK, QUESTION_TASK, INFEASIBLE_TASK];
    expect(await harborRun(tasks)).toEqual(
      Object.fromEntries(tasks.map(({ name }) => [name, { reward: 1 }])),
    );
  });

  test('an agent that types the line scores 1, once the finish step has saved it', async () => {
    const trials = await harborRun(
      [SAVING_TASK],
      'xdotool key ctrl+End && xdotool type --delay 40 "buy milk"',
    );
    expect(trials['saved-for-you']).toMatchObject({ reward: 1 });
  });

  test('an idle agent scores 0, and can reach neither the tests, Node nor the reward', async () => {
    const script = `id -un; for path in /logs /logs/verifier /opt/checksmith/steps.mjs "$(command -v node)"; do test -w "$path" && echo "writes $path"; done
test -r /tests && echo "reads /tests"; grep -rl "buy milk" /home /opt; wmctrl -lx | grep -c Mousepad`;
    expect(await harborRun([MILK_TASK], script)).toEqual({ 'add-milk': { reward: 0, said: 'user\n1\n' } });
  });

  test('a failed start step and a verdict of error both leave the trial without a score', async () => {
    const badStart: Task = { ...MILK_TASK, name: 'bad-start', start: [{ kind: 'command', argv: ['false'] }] };
    const noReader: Task = {
      ...MILK_TASK,
      name: 'no-reader',
      readers: [{ id: 'read', file: TODO, argv: ['no-such-reader', '{file}'], output: 'lines' }],
      checks: [{ kind: 'lines_present', file: TODO, reader: 'read', lines: ['buy milk'] }],
    };
    expect(await harborRun([badStart, noReader])).toEqual({
      'bad-start': { error: 'HealthcheckError' },
      'no-reader': { error: 'RewardFileNotFoundError' },
    });
  });
});
