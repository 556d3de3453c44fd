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
  expect(await planRestore(start, now)).toEqual([
    { path: 'edited', action: 'overwrite' },
    { path: 'gone', action: 'put back' },
    { path: 'new', action: 'remove' },
    { path: 'now', action: 'leave' },
    { path: 'then', action: 'leave' },
  ]);
});
