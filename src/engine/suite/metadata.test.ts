import { expect, test } from 'vitest';
import type { Check, Task } from '../task/schema';
import { recordingOf } from '../testing-captures';
import { metadataOf } from './metadata';
import { agentPrompt } from './prompt';

const [TODO, CONF] = ['Documents/todo.txt', '.config/pad/pad.conf'];
const seed = { [TODO]: 'a\n', [CONF]: '[view]\nwrap=false\n', '.config/osmo/config.xml': '<a/>' };
const recording = await recordingOf(
  { seed, end: { ...seed, [TODO]: 'b\n' } },
  { prompt: 'In Pad, edit it.' },
);
const ADD: Check = { kind: 'lines_present', file: TODO, lines: ['b'] };
const ASK: Check = { kind: 'answer', type: 'number', value: 1 };
const taskWith = (fields: Partial<Task>): Task => ({
  name: 'a',
  prompt: 'In Pad, edit it.',
  checks: [ADD],
  ...fields,
});

test('one small edit is an easy, atomic operation', () => {
  expect(metadataOf(taskWith({}), recording)).toEqual({
    applications: ['Pad'],
    scope: 'S1',
    objective: 'operate',
    composition: 'atomic',
    difficulty: 'L1',
    max_steps: 15,
    capabilities: ['create'],
  });
});

test.each<[Partial<Task>, object]>([
  [{ checks: [ASK, { kind: 'rest_unchanged' }] }, { objective: 'query', capabilities: ['extract'] }],
  [{ checks: [ADD, ASK] }, { objective: 'hybrid', composition: 'sequential', difficulty: 'L2' }],
  [
    { checks: [{ kind: 'value_equals', file: CONF, pointer: '/groups/view/wrap', value: 'true' }] },
    { capabilities: ['settings'] },
  ],
  [
    { prompt: 'In Pad, add the number that Osmo shows.' },
    { applications: ['Pad', 'Osmo'], scope: 'S2', composition: 'transfer' },
  ],
  [
    { metadata: { difficulty: 'L4', capabilities: ['image'] } },
    { difficulty: 'L4', max_steps: 60, capabilities: ['image'], scope: 'S1' },
  ],
])('%j has %j', (fields, metadata) => {
  expect(metadataOf(taskWith(fields), recording)).toMatchObject(metadata);
});

test('the agent is told how to answer', () => {
  const choice: Check = { kind: 'answer', type: 'choice', value: 'red', choices: ['red', 'blue'] };
  expect(agentPrompt(taskWith({ checks: [ASK] }))).toMatch(/^In Pad, edit it.\n\n.*"Answer: ...".* a number/);
  expect(agentPrompt(taskWith({ checks: [choice] }))).toContain('one of "red", "blue"');
  expect(agentPrompt(taskWith({ checks: [{ ...ASK, field: 'size' }] }))).toMatch(
    /JSON object.*\n- "size": a number$/,
  );
});
