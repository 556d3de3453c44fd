import { expect, test } from 'vitest';
import { gradeState } from '../recommend/grade-state';
import { recommend } from '../recommend/recommend';
import { corpusRecording } from '../testing-captures';
import { makeParameter } from './make-parameter';
import { planTask } from './plan';

// A wrong attempt is the application's own save of another instance, so it tells whether the replay is true.
test.each<[string, string, string, string | number]>([
  ['abiword-edit-sentence', 'wrong-value', 'station', 'staton'],
  ['calc-ods-change-amount', 'wrong-value', '312.40', 321.4],
  ['calc-xlsx-add-row', 'wrong-value', '7.35', 7.53],
  ['dia-flowchart-text', 'wrong-value', 'buyer', 'byer'],
  ['draw-odg-recolour-shape', 'wrong-target', 'Meeting Room', 'Kitchen'],
  ['geany-json-value', 'wrong-target', 'photos', 'letters'],
  ['geany-long-line-column', 'wrong-value', '100', '110'],
  ['glade-button-label', 'wrong-target', 'submit_button', 'cancel_button'],
  ['gnote-edit-note', 'wrong-value', '27', '72'],
  ['gnucash-add-transaction', 'wrong-value', '142.60', '12460/100'],
  ['gnumeric-change-cell', 'wrong-value', '27', 72],
  ['homebank-add-expense', 'wrong-value', '37.45', 37.54],
  ['impress-pptx-edit-bullet', 'wrong-value', 'Hire 5 baristas', 'Hire 6 baristas'],
  ['inkscape-poster-headline', 'wrong-value', 'Swap', 'Swop'],
  ['mousepad-add-milk', 'wrong-target', 'todo', 'someday'],
  ['mousepad-cp1252-save-as', 'wrong-value', 'céleri', 'cèleri'],
  ['osmo-edit-contact', 'wrong-value', '6 Saltmarsh', '9 Saltmarsh'],
  ['scribus-frame-text', 'wrong-target', 'Hours', 'Offer'],
  ['sqlitebrowser-wal-update-insert', 'wrong-target', 'Red lentils', 'Green lentils'],
  ['tellico-add-book', 'wrong-value', '2021', '2012'],
  ['tiled-rename-delete-objects', 'wrong-value', 'TreasureChest', 'TresureChest'],
  ['treeline-add-book', 'wrong-target', 'Science', 'Fiction'],
  ['vym-add-branch', 'wrong-target', 'Vegetables', 'Shopping'],
  ['writer-docx-heading-and-delete', 'wrong-value', 'Shift Times', 'Shift Time'],
  ['xournalpp-add-note', 'wrong-value', 'Thursday', 'Tuesday'],
  ['zim-tick-and-add', 'wrong-target', 'Order seed potatoes', 'Order onion sets'],
])('%s: %s is right once %j is %j, and the recorded end is wrong', async (name, state, selected, value) => {
  const whole = await corpusRecording(name);
  const recording = { ...whole, attempts: [] };
  const { task } = recommend(recording, { name: 'task', prompt: whole.prompt! });
  const template = { ...makeParameter(task, selected, 'it'), parameters: { it: { values: [value] } } };
  const { entries, refusals } = planTask(template, recording, { instances: 1 });
  expect(refusals).toEqual([]);
  const instance = entries[0]!;
  const failuresOn = (it: typeof whole.end): string[] =>
    gradeState(instance.task, instance.recording, it).checks.flatMap((check) =>
      check.passed ? [] : [check.description],
    );
  expect(failuresOn(whole.attempts.find((attempt) => attempt.name === state)!)).toEqual([]);
  expect(failuresOn(whole.end)).not.toEqual([]);
});
