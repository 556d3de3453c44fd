import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { BundleEntry } from '../src/engine/bundle/types';
import { recommend } from '../src/engine/recommend/recommend';
import { corpusRecording } from '../src/engine/testing-captures';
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
import { CAN_ISOLATE, drive, HARNESS_ENV, install } from './harnesses';
import { startReplayingModel, type Action, type Replay } from './replaying-model';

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
  partial?: number;
  error?: string;
  said?: string;
  startLog?: string;
}

function datasetOf(tasks: Task[]): Promise<string> {
  return exportAll(
    tasks.map((task) => ({ task, recording })),
    'harbor',
  );
}

/** Runs `harbor run` on a dataset. Gives the trials by task. */
async function harborRun(dataset: string, agent: string[], env = {}): Promise<Record<string, Trial>> {
  const jobs = process.env.CHECKSMITH_JOBS ?? folderWith();
  const job = `job-${Date.now()}`;
  const flags = [
    '-p',
    dataset,
    '-e',
    'harbor_machine:MachineEnvironment',
    '-n',
    '1',
    '-o',
    jobs,
    '--job-name',
    job,
  ];
  const { stdout, stderr, exitCode } = await runProgram(
    [join(programs, 'harbor'), 'run', ...flags, '-a', ...agent],
    { ...HARNESS_ENV, HOME: jobs, ...env },
  );
  expect(exitCode, stdout + stderr).toBe(0);
  const trials = readdirSync(join(jobs, job)).filter((name) => name.includes('__'));
  return Object.fromEntries(
    trials.map((name) => {
      const read = (file: string): string | undefined =>
        existsSync(join(jobs, job, name, file))
          ? readFileSync(join(jobs, job, name, file), 'utf8') || undefined
          : undefined;
      const { task_name, verifier_result, exception_info } = JSON.parse(read('result.json')!);
      const { reward, partial_reward: partial } = verifier_result?.rewards ?? {};
      const error = exception_info?.exception_type;
      const trial: Trial = {
        reward,
        partial,
        error,
        said: read('agent/said.txt'),
        startLog: read('agent/start.log'),
      };
      return [task_name.replace('local/', ''), trial];
    }),
  );
}

async function scriptedRun(tasks: Task[], script: string): Promise<Record<string, Trial>> {
  return harborRun(await datasetOf(tasks), ['harbor_machine:ScriptedAgent'], { AGENT_SCRIPT: script });
}

/** Harbor's own screen agent, unchanged. Its model is a stand-in, which must have been shown the screen. */
async function screenRun(dataset: string, replays: Replay[]): Promise<Record<string, Trial>> {
  const model = await startReplayingModel(replays);
  const env = { OPENAI_API_KEY: 'unused', OPENAI_BASE_URL: model.url, OPENAI_API_BASE: model.url };
  const trials = await harborRun(dataset, ['computer-1', '-m', 'openai/gpt-4o'], env);
  expect(model.pictures(), JSON.stringify(trials)).toBeGreaterThan(0);
  return trials;
}

async function recordedEntry(name: string): Promise<BundleEntry> {
  const recorded = await corpusRecording(name);
  return { task: recommend(recorded, { name, prompt: recorded.prompt! }).task, recording: recorded };
}

const press = (...keys: string[]): Action => ({ type: 'keypress', keys });
const type = (text: string): Action => ({ type: 'type', text });
const WAIT: Action = { type: 'wait' };
const BAD_START: Task = { ...MILK_TASK, name: 'bad-start', start: [{ kind: 'command', argv: ['false'] }] };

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

test.each(['verifiers', 'inspect-harbor'] as const)('%s loads the dataset', async (loader) => {
  const dataset = await datasetOf([MILK_TASK, QUESTION_TASK, INFEASIBLE_TASK]);
  const prompts = await drive<Record<string, string>>(loader, 'load_dataset', { loader, dataset });
  expect(Object.keys(prompts).sort()).toEqual(['local/add-milk', 'local/count-items', 'local/fax-list']);
  expect(prompts['local/count-items']).toContain('"Answer: ..."');
});

describe.runIf(CAN_ISOLATE)('harbor run -a computer-1', () => {
  test('scores 1 for the right clicks and keys in Mousepad and in Calc', async () => {
    const entries = await Promise.all(['mousepad-add-milk', 'calc-ods-change-amount'].map(recordedEntry));
    const trials = await screenRun(await exportAll(entries, 'harbor'), [
      {
        when: 'In Mousepad',
        actions: [
          { type: 'click', x: 500, y: 600 },
          press('ctrl', 'End'),
          type('buy milk'),
          press('ctrl', 's'),
          WAIT,
        ],
      },
      {
        when: 'In LibreOffice Calc',
        actions: [
          { type: 'click', x: 385, y: 219 },
          type('312.40'),
          press('Return'),
          press('ctrl', 's'),
          WAIT,
        ],
      },
    ]);
    expect(trials).toMatchObject({
      'mousepad-add-milk': { reward: 1, partial: 1 },
      'calc-ods-change-amount': { reward: 1, partial: 1 },
    });
  });

  test("scores an idle run 0, grades the agent's last words, and gives a broken start no score", async () => {
    const trials = await screenRun(await datasetOf([MILK_TASK, QUESTION_TASK, INFEASIBLE_TASK, BAD_START]), [
      {
        when: 'how many items',
        actions: [{ type: 'zoom', zoom_region: [0, 0, 400, 200] }],
        reply: 'I see 2 windows.\nAnswer: 1',
      },
      { when: 'fax my', actions: [], reply: 'Answer: INFEASIBLE' },
    ]);
    expect(trials).toEqual({
      'add-milk': { reward: 0, partial: 0 },
      'count-items': { reward: 1, partial: 1 },
      'fax-list': { reward: 1, partial: 1 },
      'bad-start': {
        error: 'HealthcheckError',
        startLog: expect.stringContaining('The start step 1 (command) failed'),
      },
    });
  });
});

describe.runIf(CAN_ISOLATE)('harbor run', () => {
  test('the oracle scores 1 on every task of a dataset', async () => {
    const tasks = [MILK_TASK, SAVING_TASK, QUESTION_TASK, INFEASIBLE_TASK];
    expect(await harborRun(await datasetOf(tasks), ['oracle'])).toEqual(
      Object.fromEntries(tasks.map(({ name }) => [name, { reward: 1, partial: 1 }])),
    );
  });

  test('a shell agent that types the line scores 1, once the finish step has saved it', async () => {
    const trials = await scriptedRun(
      [SAVING_TASK],
      'xdotool key ctrl+End && xdotool type --delay 40 "buy milk"',
    );
    expect(trials['saved-for-you']).toMatchObject({ reward: 1 });
  });

  test('each of two applications is installed and open, with the first in front', async () => {
    const task: Task = { ...MILK_TASK, prompt: 'In Mousepad, add what Geany shows, and save.' };
    const script = 'wmctrl -lx | grep -ci geany; xdotool getactivewindow getwindowname | grep -c Mousepad';
    expect(await scriptedRun([task], script)).toMatchObject({ 'add-milk': { said: '1\n1\n' } });
  });

  test('an agent can reach neither the tests, Node nor the reward', async () => {
    const script = `id -un; for path in /logs /logs/verifier /opt/checksmith/steps.mjs "$(command -v node)"; do test -w "$path" && echo "writes $path"; done
test -r /tests && echo "reads /tests"; grep -rl "buy milk" /home /opt; wmctrl -lx | grep -c Mousepad`;
    expect(await scriptedRun([MILK_TASK], script)).toMatchObject({
      'add-milk': { reward: 0, said: 'user\n1\n' },
    });
  });

  test('a verdict of error leaves the trial without a score', async () => {
    const noReader: Task = {
      ...MILK_TASK,
      readers: [{ id: 'read', file: TODO, argv: ['no-such-reader', '{file}'], output: 'lines' }],
      checks: [{ kind: 'lines_present', file: TODO, reader: 'read', lines: ['buy milk'] }],
    };
    expect(await scriptedRun([noReader], 'true')).toEqual({
      'add-milk': { error: 'RewardFileNotFoundError' },
    });
  });
});
