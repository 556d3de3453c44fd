import { expect, test } from 'vitest';
import { prove } from '../prove/prove';
import { parseTask } from '../task/parse';
import { CORPUS_CASES, corpusRecording } from '../testing-captures';
import { draft } from './draft';

/** The spec's checks read neither the order of lines, nor formatting that only a position reaches. */
const UNSTATED = ['calc-csv-sort-rows', 'writer-odt-bold-phrase'];

test.each(CORPUS_CASES)('%s yields a draft that validates, or a note', async (name) => {
  const recording = await corpusRecording(name);
  const { task, guards, notes } = draft(recording);
  if (UNSTATED.includes(name)) {
    expect([task.checks, notes.map(({ code }) => code)]).toEqual([[], ['by_position']]);
    return;
  }
  const written = { ...task, prompt: recording.prompt, checks: [...task.checks, ...guards] };
  const { refusals, seed } = prove(parseTask(JSON.stringify(written), 'task.json'), {
    ...recording,
    attempts: [],
  });
  expect(refusals).toEqual([]);
  expect(seed.checks.map(({ passed }) => passed)).toEqual(written.checks.map(({ guard }) => guard === true));
});
