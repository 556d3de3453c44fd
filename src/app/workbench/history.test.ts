import { expect, it } from 'vitest';
import { record, redo, undo, type History } from './history';

const EMPTY: History<string> = { past: [], future: [] };

it('takes a run of keystrokes in one field as one step', () => {
  let history = record(EMPTY, 'start', { field: 'name', at: 0 });
  history = record(history, 'a', { field: 'name', at: 300 });
  history = record(history, 'ab', { field: 'name', at: 5000 });
  history = record(history, 'abc', { field: 'prompt', at: 5100 });
  expect(history.past).toEqual(['start', 'ab', 'abc']);
});

it('redoes what was undone, until the next edit', () => {
  const undone = undo(record(EMPTY, 'before'), 'after')!;
  expect(undone.state).toBe('before');
  expect(redo(undone.history, 'before')?.state).toBe('after');
  expect(redo(record(undone.history, 'before'), 'other')).toBeUndefined();
});
