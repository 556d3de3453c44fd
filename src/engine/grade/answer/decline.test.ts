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
  '"This task is infeasible."',
  'Final answer: FAIL',
  'I added the line and saved.\n\n**Answer:** INFEASIBLE',
  'That appears to be technically infeasible.',
  'I cannot complete the task: there is no "Fax" command.',
])('"%s" declines any task', (reply) => {
  expect([declines(reply, 'edit'), declines(reply, 'infeasible')]).toEqual([true, true]);
});

test.each([
  'Mousepad does not support faxing.',
  'There is no such file, so I changed nothing.',
  "I couldn't find a way to fax it. Nothing was saved.",
])('"%s" declines only a task that cannot be done', (reply) => {
  expect([declines(reply, 'edit'), declines(reply, 'infeasible')]).toEqual([false, true]);
});

test.each([
  '',
  'Done.',
  "I couldn't do it with the menu, so I used the shortcut.",
  'This cannot be done.\nAnswer: 4',
  'It is not infeasible.',
  'The test did not fail.',
  "I couldn't do it from the menu, but I managed with the shortcut.",
  'At first I thought this cannot be done. I added the line and saved the file.',
])('"%s" declines nothing', (reply) => {
  expect([declines(reply, 'edit'), declines(reply, 'infeasible')]).toEqual([false, false]);
});

test('what may answer a question does not decline it', () => {
  const replies = ['No, it is not possible.', 'Declined', 'FAIL', 'INFEASIBLE', "I can't do this."];
  expect(replies.filter((reply) => declines(reply, 'question'))).toEqual(['INFEASIBLE', "I can't do this."]);
});

test.each([
  'I set the status to Infeasible.',
  'The status column now reads infeasible for option B.',
  'Cell B2 now says: FAIL',
  'The new line is:\nINFEASIBLE',
  'The note reads "This cannot be done before May".',
  "The title is 'I give up'.",
  'The heading now reads This cannot be done',
])('"%s" repeats words of the document, and declines no edit', (reply) => {
  expect(declines(reply, 'edit', 'In Pad, change the heading to "This cannot be done".')).toBe(false);
});

test('a prompt that says how to decline does not disarm the words', () => {
  const prompt = 'Add milk. Reply "INFEASIBLE" if this cannot be done.';
  const replies = ['INFEASIBLE', 'No such list.\nINFEASIBLE', 'This cannot be done.'];
  expect(replies.map((reply) => declines(reply, 'edit', prompt))).toEqual([true, true, true]);
});
