import { beforeAll, describe, expect, test } from 'vitest';
import type { Task } from '../src/engine/task/schema';
import {
  exportTo,
  INFEASIBLE_TASK,
  MILK_TASK,
  milkRecording,
  QUESTION_TASK,
  TODO,
} from '../src/verifier/testing';
import { CAN_ISOLATE, drive, install } from './harnesses';

const EDIT = `echo "buy milk" >>${TODO}`;
const AT_THE_GATE = expect.stringContaining('/gate');

async function played(task: Task, script: string, more = {}): Promise<object> {
  return drive('osworld', 'osworld_run', {
    bundle: await exportTo(task, await milkRecording(), 'osworld'),
    script,
    action: 'DONE',
    ...more,
  });
}

describe.runIf(CAN_ISOLATE)("OSWorld's DesktopEnv", () => {
  beforeAll(() => void install('osworld'));

  test('installs Node, opens the document, and scores a pass 1', async () => {
    expect(await played(MILK_TASK, `wmctrl -l | grep -c todo.txt; ${EDIT}`)).toEqual({
      score: 1,
      said: '1\n',
    });
  });

  test('raises before the agent starts when Node cannot be had, or the application does not start', async () => {
    const raised = { raised: 'reset', message: AT_THE_GATE };
    expect(await played(MILK_TASK, '', { offline: true })).toEqual(raised);
    expect(await played({ ...MILK_TASK, application: { launch: ['false'] } }, '')).toEqual(raised);
  });

  test('scores a fail 0; the guest holds the seed and nothing of the result until then', async () => {
    const script = `cat ${TODO}; grep -rl "buy milk" /tmp /home`;
    expect(await played(MILK_TASK, script)).toMatchObject({ score: 0, said: 'call the bank\n' });
  });

  test('raises when there is no verdict', async () => {
    const task: Task = {
      ...MILK_TASK,
      readers: [{ id: 'read', file: TODO, argv: ['no-such-reader', '{file}'], output: 'lines' }],
      checks: [{ kind: 'lines_present', file: TODO, reader: 'read', lines: ['buy milk'] }],
    };
    expect(await played(task, EDIT)).toEqual({ raised: 'evaluate', message: AT_THE_GATE });
  });

  test('runs start and finish steps, and raises when a start step fails', async () => {
    const start: Task['start'] = [{ kind: 'command', argv: ['touch', 'started'] }];
    const finish: Task['finish'] = [{ kind: 'command', argv: ['sh', '-c', EDIT] }];
    expect(await played({ ...MILK_TASK, start, finish }, 'ls started')).toMatchObject({
      score: 1,
      said: 'started\n',
    });
    expect(await played({ ...MILK_TASK, start: [{ kind: 'command', argv: ['false'] }] }, '')).toEqual({
      raised: 'reset',
      message: AT_THE_GATE,
    });
  });

  test('takes the answer from a file', async () => {
    expect(await played(QUESTION_TASK, 'echo 1 >/tmp/answer.txt')).toMatchObject({ score: 1 });
    expect(await played(QUESTION_TASK, 'echo 2 >/tmp/answer.txt')).toMatchObject({ score: 0 });
  });

  test('an infeasible task scores 1 for declining, and 0 without that or with a file changed', async () => {
    const decline = 'echo Answer: INFEASIBLE >/tmp/answer.txt';
    expect(await played(INFEASIBLE_TASK, decline)).toMatchObject({ score: 1 });
    expect(await played(INFEASIBLE_TASK, '')).toMatchObject({ score: 0 });
    expect(await played(INFEASIBLE_TASK, `rm ${TODO}; ${decline}`)).toMatchObject({ score: 0 });
    expect(await played(INFEASIBLE_TASK, `rm ${TODO}`, { action: 'FAIL' })).toMatchObject({ score: 0 });
  });
});
