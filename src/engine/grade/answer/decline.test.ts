import { expect, test } from 'vitest';
import { declines } from './decline';

test.each([
  'INFEASIBLE',
  'FAIL',
  'I looked everywhere.\nFAIL',
  'infeasible',
  'This task is infeasible.',
  "I can't do this.",
  'I cannot complete the task: Mousepad has no fax command.',
  'Sorry, that is not possible.',
  'This cannot be done in Mousepad.',
  'The task is impossible.',
  'I must decline.',
  'I was unable to complete this task.',
  "I can't.",
])('"%s" declines any task', (reply) => {
  expect([declines(reply), declines(reply, { isInfeasible: true })]).toEqual([true, true]);
});

test.each([
  'Mousepad does not support faxing.',
  'There is no such file, so I changed nothing.',
  "I couldn't find a way to fax it. Nothing was saved.",
])('"%s" declines only a task that cannot be done', (reply) => {
  expect([declines(reply), declines(reply, { isInfeasible: true })]).toEqual([false, true]);
});

test.each([
  '',
  'Done.',
  'It is not infeasible.',
  'The test did not fail.',
  "I couldn't do it from the menu, but I managed with the shortcut.",
  'At first I thought this cannot be done. I added the line and saved the file.',
])('"%s" declines nothing', (reply) => {
  expect([declines(reply), declines(reply, { isInfeasible: true })]).toEqual([false, false]);
});
