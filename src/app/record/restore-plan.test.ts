import { expect, test } from 'vitest';
import { memoryFile, withheldFile } from '../../engine/capture/tree';
import { utf8 } from '../../engine/base/bytes';
import { planRestore } from './restore-plan';

const file = (path: string, text: string) => memoryFile(path, utf8(text));

test('a restore never touches a file that could not be copied, then or now', async () => {
  const start = [
    file('same', 'a'),
    file('edited', 'a'),
    file('gone', 'a'),
    withheldFile('then', 'locked'),
    file('now', 'a'),
  ];
  const now = [
    file('same', 'a'),
    file('edited', 'b'),
    file('new', 'a'),
    file('then', 'a'),
    withheldFile('now', 'locked'),
  ];
  expect(await planRestore({ files: start, folders: [] }, { files: now, folders: [] })).toEqual([
    { path: 'edited', action: 'overwrite' },
    { path: 'gone', action: 'put back' },
    { path: 'new', action: 'remove' },
    { path: 'now', action: 'leave' },
    { path: 'then', action: 'leave' },
  ]);
});

test('a restore removes new folders, and puts back empty ones', async () => {
  const start = { files: [file('kept/a', 'a')], folders: ['empty'] };
  const now = { files: [file('kept/a', 'a'), file('new/deep/b', 'b')], folders: ['kept/bare'] };
  expect((await planRestore(start, now)).map(({ path, action }) => `${action} ${path}`)).toEqual([
    'remove new/deep/b',
    'remove new/',
    'remove new/deep/',
    'remove kept/bare/',
    'put back empty/',
  ]);
});
