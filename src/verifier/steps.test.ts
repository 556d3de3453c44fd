import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Step } from '../engine/task/running';
import {
  exportTo,
  folderWith,
  MILK_TASK,
  milkRecording,
  runProgram,
  SCRIPT_NODE,
  TODO_SEED,
  type Finished,
} from './testing';

// The steps that need a desktop are tested on a real one, in interop/.

const FAILS: Step = { kind: 'command', argv: ['false'] };
const MARKS: Step = { kind: 'command', argv: ['sh', '-c', 'printf %s "$0" >mark', '{home}/$(date)'] };

async function ran(phase: 'start' | 'finish', ...steps: Step[]): Promise<Finished & { home: string }> {
  const bundle = await exportTo({ ...MILK_TASK, [phase]: steps }, await milkRecording());
  const home = folderWith(TODO_SEED);
  return { home, ...(await runProgram([SCRIPT_NODE, join(bundle, 'steps.mjs'), phase, '--home', home])) };
}

test('a command runs in the home, with its arguments as written', async () => {
  const { home, exitCode } = await ran('start', MARKS);
  expect([exitCode, readFileSync(join(home, 'mark'), 'utf8')]).toEqual([0, `${home}/$(date)`]);
});

test('a failed start step stops the rest', async () => {
  const { home, exitCode, stderr } = await ran('start', FAILS, MARKS);
  expect([exitCode, existsSync(join(home, 'mark'))]).toEqual([2, false]);
  expect(stderr).toContain('start step 1 (command) failed');
});

test("a failed finish step may be the agent's doing, so the rest go on", async () => {
  const { home, exitCode } = await ran('finish', FAILS, MARKS);
  expect([exitCode, existsSync(join(home, 'mark'))]).toEqual([0, true]);
});

test("a program that is not installed is never the agent's doing", async () => {
  expect(await ran('finish', { kind: 'command', argv: ['no-such-program'] })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('not installed'),
  });
});
