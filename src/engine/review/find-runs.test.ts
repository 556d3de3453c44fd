import { expect, test } from 'vitest';
import { findHomes, listerOf, taskOfRun } from './find-runs';

const homesIn = (...paths: string[]) => findHomes(listerOf(paths), ['notes/todo.txt']);

test.each([
  [['notes/todo.txt'], ['']],
  [['.config/a', 'backup/notes/todo.txt'], ['']],
  [['stray.txt'], ['']],
  [['run/notes/todo.txt', 'summary.json'], ['run']],
  [
    ['10/notes/todo.txt', '2/Documents/a', '3/crash.log'],
    ['2', '3', '10'],
  ],
  [
    ['a/home/user/notes/todo.txt', 'a/logs/x', 'b/home/user/notes/todo.txt'],
    ['a/home/user', 'b/home/user'],
  ],
])('%j has the homes %j', (paths, homes) => {
  expect(homesIn(...paths)).toEqual(homes);
});

test('a run belongs to the task that the nearest folder is named for', () => {
  const names = ['add-milk', 'add-milk-v2', 'sort'];
  const paths = ['add-milk/3', 'sort/add-milk-v2__x7Q/home', 'job/03_Sort', 'resort/1'];
  expect(paths.map((path) => taskOfRun(path, names))).toEqual(['add-milk', 'add-milk-v2', 'sort', undefined]);
});
