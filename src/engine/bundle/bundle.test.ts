import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import {
  exportTo,
  folderWith,
  INFEASIBLE_TASK,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  runProgram,
  SCRIPT_NODE,
  testParts,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
} from '../../verifier/testing';
import type { Task } from '../task/schema';
import { recordingOf } from '../testing-captures';
import { applicationOf, startStepsOf } from './application';
import { buildBundle, buildDataset } from './bundle';
import { shippingList } from './shipping';
import { TARGETS, type Target } from './types';
import { bundleWarnings } from './warnings';
import { zipBundle } from './zip';

const parts = await testParts();
const recording = await milkRecording();

function textsOf(tasks: Task[], target?: Target, from = recording): Record<string, string> {
  const files = buildDataset(
    tasks.map((task) => ({ task, recording: from })),
    { parts, target },
  );
  expect(new Set(files.map(({ path }) => path)).size).toBe(files.length);
  return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
}

describe.each(TARGETS)('%s', (target) => {
  test('the same input gives the same zip', async () => {
    const zip = zipBundle(buildBundle(MILK_TASK, recording, { parts, target }));
    expect(zipBundle(buildBundle(MILK_TASK, await milkRecording(), { parts, target }))).toEqual(zip);
    expect(Object.keys(unzipSync(zip))).toEqual(
      expect.arrayContaining(['README.md', 'task.json', 'reset.mjs', 'verifiers/add-milk.mjs']),
    );
  });

  test('a file that is left out is nowhere in the bundle', () => {
    const texts = textsOf([{ ...MILK_TASK, leave_out: ['Documents/someday.txt'] }], target);
    expect(Object.values(texts).join()).not.toContain('learn to sail');
  });

  test("a user's text stays text", async () => {
    const odd = `"'\`\`\`$(touch hacked) </script> \\ """ \u2028 é😀\n#!`;
    const file = `Documents/-${odd.replaceAll('/', '')}.txt`;
    const task: Task = {
      name: 'odd',
      prompt: odd,
      application: { name: odd, launch: [odd], window_class: odd },
      metadata: { applications: [odd] },
      checks: [{ kind: 'line_count', file, contains: odd.split('\n')[0]!, equals: 1 }],
    };
    const bundle = await exportTo(
      task,
      await recordingOf({ seed: { [file]: 'a\n' }, end: { [file]: odd } }),
      target,
    );
    const read = (path: string): string => readFileSync(join(bundle, path), 'utf8');
    const home = folderWith();
    await runProgram([SCRIPT_NODE, join(bundle, 'reset.mjs'), '--home', home]);
    expect(readFileSync(join(home, file), 'utf8')).toBe('a\n');
    expect((await verdictOf(bundle, 'odd', folderWith({ [file]: odd }))).verdict).toBe('pass');
    expect(read('README.md')).toContain(`\`\`\`\`text\n${odd}\n\`\`\`\`\n`);
    if (target !== 'harbor') return;
    expect(parse(read('task.toml')).metadata).toMatchObject({ applications: [odd] });
    expect(read('environment/Dockerfile')).not.toContain('hacked');
    await runProgram([join(bundle, 'solution/solve.sh')], { CHECKSMITH_HOME: home });
    expect(readFileSync(join(home, file), 'utf8')).toBe(odd);
  });

  test('two tasks may not share a name', () => {
    expect(() => textsOf([MILK_TASK, MILK_TASK], target)).toThrow('Two tasks are named add-milk');
  });
});

describe('agent-env', () => {
  test('has the layout of the specification', () => {
    const texts = textsOf([MILK_TASK]);
    expect(parse(texts['envs/mousepad/env.toml']!)).toMatchObject({
      type: 'computer_app',
      module: 'mousepad_app.py:Mousepad',
    });
    expect(parse(texts['evals/mousepad.toml']!)).toEqual({ tasks: ['add-milk'] });
    expect(JSON.parse(texts['tasks/smoke.json']!)).toEqual([
      { id: 'env', type: 'deploy_env', env_id: 'mousepad' },
    ]);
    expect(JSON.parse(texts['tasks/add-milk.json']!).map((step: { id: string }) => step.id)).toEqual([
      'env',
      'agent',
      'skills',
      'record',
      'task',
      'check',
      'end',
    ]);
    expect(Object.keys(texts).filter((path) => path.startsWith('artifacts/'))).toEqual([
      'artifacts/add-milk-check/verify.py',
    ]);
  });

  test('tasks share an environment only when they start alike', () => {
    const texts = textsOf([
      MILK_TASK,
      { ...MILK_TASK, name: 'again' },
      { ...MILK_TASK, name: 'fewer', leave_out: ['Documents/someday.txt'] },
    ]);
    expect(parse(texts['evals/mousepad.toml']!).tasks).toEqual(['add-milk', 'again']);
    expect(parse(texts['evals/mousepad-2.toml']!).tasks).toEqual(['fewer']);
  });
});

describe('no reward without the work', () => {
  test.each([
    ['agent-env', 'envs/'],
    ['harbor', 'environment/'],
  ] as const)('%s deploys nothing of the result', (target, folder) => {
    const deployed = Object.entries(textsOf([MILK_TASK], target)).filter(([path]) => path.startsWith(folder));
    expect(deployed.map(([, text]) => text).join()).toContain('call the bank');
    expect(deployed.map(([, text]) => text).join()).not.toContain('buy milk');
  });

  test('OSWorld uploads the verifier after the agent stops', () => {
    const { config, evaluator } = JSON.parse(
      textsOf([MILK_TASK], 'osworld')['examples/mousepad/add-milk.json']!,
    );
    expect(JSON.stringify(config)).not.toContain('verifier');
    expect(JSON.stringify(evaluator.postconfig)).toContain('verifiers/add-milk.mjs');
  });

  test.each(TARGETS)('%s: every task of a bundle with an infeasible one says how to decline', (target) => {
    const told = (tasks: Task[]): number =>
      Object.entries(textsOf(tasks, target)).filter(
        ([path, text]) => /^(tasks|examples)\/|instruction/.test(path) && text.includes('Answer: INFEASIBLE'),
      ).length;
    expect([told([MILK_TASK, INFEASIBLE_TASK]), told([MILK_TASK, QUESTION_TASK])]).toEqual([2, 0]);
  });

  test('each harness gets what its own code asks for', () => {
    const harbor = textsOf([MILK_TASK], 'harbor');
    expect(harbor['environment/Dockerfile']).toContain('procps curl webp imagemagick');
    expect(harbor['task.toml']!.match(/^user = .*/gm)).toEqual(['user = "user"']);
    expect(Object.keys(textsOf([MILK_TASK], 'osworld'))).toContain('logs/README.txt');
    const steps = JSON.parse(
      textsOf([{ ...MILK_TASK, metadata: { max_steps: 60 } }])['tasks/add-milk.json']!,
    );
    expect(steps).toContainEqual(expect.objectContaining({ type: 'prompt_agent', timeout_seconds: 1800 }));
  });

  test('in a Harbor dataset, the wording does not give an infeasible task away', () => {
    const texts = textsOf([MILK_TASK, INFEASIBLE_TASK], 'harbor');
    expect(texts['add-milk/instruction.md']!.replace(MILK_TASK.prompt, '')).toBe(
      texts['fax-list/instruction.md']!.replace(INFEASIBLE_TASK.prompt, ''),
    );
  });
});

describe("Harbor's test", () => {
  const PAID = '{"reward":1,"partial_reward":1}\n1';

  async function trial(task: Task, home: string, solve = false): Promise<string | undefined> {
    const bundle = await exportTo(task, recording, 'harbor');
    const logs = folderWith({
      'verifier/reward.txt': '1',
      'verifier/reward.json': '{"reward": 1}',
      'agent/log': '',
    });
    const env = { CHECKSMITH_HOME: home, CHECKSMITH_LOGS: logs };
    if (solve) await runProgram([join(bundle, 'solution/solve.sh')], env);
    await runProgram([join(bundle, 'tests/test.sh')], env);
    return (await runProgram(['sh', '-c', 'cat reward.*'], {}, join(logs, 'verifier'))).stdout.trim();
  }

  test.concurrent.each([
    ['1 for a pass', TODO_END, PAID],
    ['0 for a fail', TODO_SEED, '{"reward":0,"partial_reward":0}\n0'],
    ['nothing for an error', undefined, ''],
  ])('removes a planted reward, and writes %s', async (_, files, reward) => {
    expect(await trial(MILK_TASK, files ? folderWith(files) : join(folderWith(), 'none'))).toBe(reward);
  });

  test.concurrent.each([MILK_TASK, QUESTION_TASK, INFEASIBLE_TASK])(
    'gives 1 to the oracle of $name',
    async (task) => {
      expect(await trial(task, folderWith(TODO_SEED), true)).toBe(PAID);
    },
  );
});

describe('the application', () => {
  test('comes from the table, unless the author says otherwise', () => {
    expect(applicationOf(MILK_TASK, recording)).toMatchObject({
      package: 'mousepad',
      windowClass: 'Mousepad',
      missing: [],
    });
    expect(
      applicationOf({ ...MILK_TASK, application: { name: 'Calc', launch: ['x'] } }, recording),
    ).toMatchObject({ package: 'libreoffice-calc', launch: ['x'] });
    expect(startStepsOf(MILK_TASK, recording)).toEqual([{ kind: 'open', file: TODO }]);
  });

  test('an unknown one exports, with what to fill in', () => {
    const task = { ...MILK_TASK, application: { name: 'Quillwright' } };
    expect(textsOf([task])['README.md']).toMatch(/To fill in.*`package`.*`launch`.*`window_class`/);
    expect(bundleWarnings(task, recording).map(({ code }) => code)).toEqual(['unknown_application']);
  });
});

describe('warnings', () => {
  test('a prompt that does not ask to save, unless a finish step does it', () => {
    const task = { ...MILK_TASK, prompt: 'In Mousepad, add buy milk.' };
    expect(bundleWarnings(MILK_TASK, recording)).toEqual([]);
    expect(bundleWarnings(task, recording).map(({ code }) => code)).toEqual(['no_save']);
    expect(bundleWarnings({ ...task, finish: [{ kind: 'keys', keys: ['ctrl+s'] }] }, recording)).toEqual([]);
  });

  test('the home where scrubbing cannot reach it', async () => {
    const others = {
      'Documents/a.bin': '\0see /home/ada/x',
      'Documents/b.txt': 'see /home/ada/x',
    };
    const named = await recordingOf(
      { seed: { ...TODO_SEED, ...others }, end: { ...TODO_END, ...others } },
      { prompt: MILK_TASK.prompt, identity: { home: '/home/ada' } },
    );
    expect(shippingList(MILK_TASK, named).slice(0, 2)).toMatchObject([
      { scrubbed: false, stillNames: '/home/ada' },
      { scrubbed: true, stillNames: undefined },
    ]);
    expect(bundleWarnings(MILK_TASK, named)).toMatchObject([{ code: 'unscrubbed', file: 'Documents/a.bin' }]);
  });
});
