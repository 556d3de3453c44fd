import { expect, test } from 'vitest';
import { latenessOf, sharedName } from './pair-names';

test.each([
  ['todo.txt.bak', 'todo.txt', 'todo.txt'],
  ['todo.txt~', 'todo.txt', 'todo.txt'],
  ['todo (1).txt', 'todo.txt', 'todo.txt'],
  ['todo (1).txt', 'todo (2).txt', 'todo.txt'],
  ['todo - Kopie.txt', 'todo.txt', 'todo.txt'],
  ['Copy of todo.txt', 'todo.txt', 'todo.txt'],
  ['todo-before.txt', 'todo-after.txt', 'todo.txt'],
  ['todo (1).txt', 'todo (1).txt', 'todo (1).txt'],
  ['before.txt', 'after.txt', undefined],
  ['plan-v1.odt', 'plan-v2.odt', undefined],
])('%s and %s are copies of %s', (before, after, name) => {
  expect(sharedName(before, after)).toBe(name);
  expect(sharedName(after, before)).toBe(name);
});

test('a backup comes before the file', () => {
  expect(['a.txt.bak', 'a.txt~', 'a.txt', 'a-edited.txt'].map(latenessOf)).toEqual([-1, -1, 0, 1]);
});
