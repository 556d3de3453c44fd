import { expect, it } from 'vitest';
import { gradeCheck } from '../../../engine/grade/grade';
import { applyEdit, editViews } from '../../../engine/pointer/edit';
import { printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import { gradeInputFor } from '../../../engine/recommend/grade-state';
import { corpusRecording, recordingOf } from '../../../engine/testing-captures';
import { bytesOfView, withFile } from '../../../engine/vary/varied-home';
import { overviewOf } from '../overview';
import { documentFacts } from './facts';
import { freedIn, freeingAt, nudged } from './freeing';
import { viewOf } from './source';
import { spotsIn } from './testing';

const GUARD = { kind: 'rest_unchanged' };
const taskOf = (...checks) => ({ name: 'a', prompt: 'a', checks });

/** The end with another value at the spot. */
function changedAt(end, file, spot) {
  const view = viewOf(end.views, file, spot.lens);
  const path = spot.path ?? ['lines', String(view.lines.indexOf(spot.line))];
  const found = resolve(view, path);
  const value = found.found ? nudged(found.value) : { value: 'new' };
  const edit = { file, lens: spot.lens, pointer: printPointer(path), action: 'set', value };
  if (spot.lens || !end.views.lensFor(file)) return { ...end, views: editViews(end.views, [edit]) };
  return withFile(end, file, bytesOfView(end.views.parsed(file), applyEdit(view, edit)));
}

it.each([
  'mousepad-add-milk',
  'geany-json-value',
  'geany-long-line-column',
  'homebank-add-expense',
  'sqlitebrowser-wal-update-insert',
  'calc-csv-sort-rows',
  'calc-xlsx-add-row',
  'writer-docx-heading-and-delete',
  'impress-pptx-edit-bullet',
  'inkscape-poster-headline',
])('whatever is freed in any view of %s passes the guard when it changes', async (name) => {
  const recording = await corpusRecording(name);
  const source = { file: overviewOf(recording).files[0], state: 'end' };
  const end = gradeInputFor(taskOf(GUARD), recording, recording.end);
  let freed = 0;
  for (const mode of documentFacts(recording, source).modes) {
    const search = mode === 'tree' && name.includes('xlsx') ? 'Assam' : '';
    for (const spot of spotsIn(recording, source.file, mode, search).slice(-12)) {
      let except;
      try {
        except = freeingAt(recording, taskOf(GUARD), source, spot).places;
      } catch (error) {
        expect(error.message).toContain('compared as it shows');
        continue;
      }
      const outcome = gradeCheck({ ...GUARD, except }, changedAt(end, source.file, spot));
      expect(outcome, JSON.stringify({ mode, spot, except })).toEqual({ passed: true });
      freed += except.length;
    }
  }
  expect(freed).toBeGreaterThan(0);
});

it('says which check still holds a freed value, and where the free places are', async () => {
  const file = 'Documents/a.json';
  const recording = await recordingOf({
    seed: { [file]: '{"a": 1, "b": 1}' },
    end: { [file]: '{"a": 2, "b": 1}' },
  });
  const task = taskOf(GUARD, { kind: 'value_equals', file, pointer: '/a', value: 2 });
  const source = { file, state: 'end' };
  expect(freeingAt(recording, task, source, { path: ['a'] }).holders).toEqual([1]);
  const { places, holders } = freeingAt(recording, task, source, { path: ['b'] });
  expect(holders).toEqual([]);
  expect(freedIn(recording, taskOf({ ...GUARD, except: places }), source).pointers).toEqual(['/b']);
});
