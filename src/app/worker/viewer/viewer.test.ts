import { describe, expect, it } from 'vitest';
import type { Recording } from '../../../engine/capture/types';
import { taskIssues } from '../../../engine/task/parse';
import { CORPUS_CASES, corpusRecording, recordingOf } from '../../../engine/testing-captures';
import { resultsOf } from '../outcomes';
import { overviewOf } from '../overview';
import { choicesAt } from './choices';
import { completions } from './completion';
import { documentFacts } from './facts';
import { gridRows } from './grid';
import { diffLines, lineRows } from './lines';
import { spotsIn } from './testing';
import { treeRows } from './tree';

const ALL = { state: 'end', search: '', from: 0, count: 25 };
const TREE = { ...ALL, marks: {}, toggled: {} };
const file = 'Documents/shop.json';

const shop = (price: number): string =>
  JSON.stringify({
    items: [
      { name: 'tea', price: 2 },
      { name: 'milk', price },
    ],
    open: true,
  });
const shopRecording = (): Promise<Recording> =>
  recordingOf({ seed: { [file]: shop(1) }, end: { [file]: shop(3) } });

it.each(CORPUS_CASES)('a click in %s gives a valid check that the end passes', async (name) => {
  const recording = await corpusRecording(name);
  const source = { file: overviewOf(recording).files[0]!, state: 'end' };
  const spots = documentFacts(recording, source).modes.flatMap((mode) =>
    spotsIn(recording, source.file, mode),
  );
  expect(spots).not.toEqual([]);
  for (const spot of spots) {
    const task = { name: 'a', prompt: 'a', checks: [choicesAt(recording, source, spot).checks[0]!.check] };
    expect(taskIssues(task), JSON.stringify(task)).toEqual([]);
    expect(resultsOf(task, recording)[0]!.end, JSON.stringify(task)).toMatchObject({ passed: true });
  }
});

describe('a click', () => {
  it('on an edited value is a goal, named by its record, in the seed as at the end', async () => {
    const recording = await shopRecording();
    for (const state of ['seed', 'end']) {
      expect(
        choicesAt(recording, { file, state }, { path: ['items', '1', 'price'] }).checks[0]!.check,
      ).toEqual({
        kind: 'value_equals',
        file,
        pointer: '/items/[name=milk]/price',
        value: 3,
      });
    }
  });

  it('in a capture with no edit is the answer to a question', async () => {
    const recording = await recordingOf({ seed: { [file]: shop(1) } });
    const { checks } = choicesAt(recording, { file, state: 'end' }, { path: ['items', '1', 'price'] });
    const value_from = { file, pointer: '/items/[name=milk]/price' };
    expect(checks[0]!.check).toEqual({ kind: 'answer', type: 'number', value_from });
  });

  it('on an untouched value is a guard', async () => {
    const { checks } = choicesAt(await shopRecording(), { file, state: 'end' }, { path: ['open'] });
    expect(checks[0]!.check).toMatchObject({ value: true, guard: true });
  });
});

it('a click on a paragraph checks the words that were made bold', async () => {
  const recording = await corpusRecording('writer-odt-bold-phrase');
  const source = { file: 'Documents/studio-rules.odt', state: 'end' };
  const { checks } = choicesAt(recording, source, { lens: 'document', path: ['paragraphs', '3'] });
  expect(checks[0]).toMatchObject({ label: '“while the red lamp is lit”: bold', check: { value: true } });
});

it('a click on a new row leaves its key out', async () => {
  const recording = await corpusRecording('sqlitebrowser-wal-update-insert');
  const source = { file: 'Documents/pantry.db', state: 'end' };
  const { checks } = choicesAt(recording, source, { path: ['tables', 'inventory', 'rows', '8', '2'] });
  expect(checks[0]!.check).toHaveProperty('where', { item: 'Pearl barley', quantity: 5, shelf: 'A3' });
});

describe('the tree', () => {
  it('opens on the way to a pointer with selectors', async () => {
    const { rows, focus } = treeRows(await shopRecording(), {
      ...TREE,
      file,
      focus: '/items/[name=milk]/price',
    });
    expect(rows[focus]).toMatchObject({ label: 'price', value: '3' });
  });

  it('shows a search’s hits under their branches', async () => {
    const { rows } = treeRows(await shopRecording(), { ...TREE, file, search: 'MILK' });
    expect(rows.map(({ label }) => label)).toEqual(['items', '2', 'name']);
  });
});

it('completes a half-typed selector', async () => {
  const { suggestions } = completions(await shopRecording(), {
    input: 'pointer',
    file,
    text: '/items/[name=mi',
  });
  expect(suggestions.map(({ value }) => value)).toEqual(['/items/[name=milk]/']);
});

it('shows a very long line from where it differs', async () => {
  const [file, filler] = ['Documents/a.txt', 'word '.repeat(5000)];
  const recording = await recordingOf({ seed: { [file]: `${filler}old` }, end: { [file]: `${filler}new` } });
  const { rows } = lineRows(recording, { ...ALL, file });
  expect(rows.map(({ text }) => text)).toEqual([`…${'word '.repeat(8)}old`, `…${'word '.repeat(8)}new`]);
  expect(rows[1]!.spot).toEqual({ line: `${filler}new` });
});

it('numbers the lines of both sides, and pairs a replaced one', () => {
  expect(diffLines(['a', 'b'], ['a', 'c'])).toEqual([
    { text: 'a', before: 1, after: 1 },
    { text: 'b', before: 2, mark: 'removed', counterpart: 'c' },
    { text: 'c', after: 2, mark: 'added', counterpart: 'b' },
  ]);
});

it('a row that only the seed has is marked as removed', async () => {
  const file = 'Documents/a.csv';
  const recording = await recordingOf({
    seed: { [file]: 'a,b\ntea,1\nrice,2\n' },
    end: { [file]: 'a,b\ntea,1\n' },
  });
  const { rows } = gridRows(recording, {
    ...ALL,
    file,
    state: 'seed',
    part: 0,
    fromColumn: 0,
    columnCount: 2,
  });
  expect(rows.map(({ cells }) => cells[0]!.mark)).toEqual([undefined, 'removed']);
});
