import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { load } from '../testing-captures';
import { latin1, utf8 } from '../base/bytes';
import type { FileTree } from './types';
import { zipTree } from './zip-tree';

function zipOf(files: Record<string, string>, level: 0 | 6 = 0): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, utf8(text)])), {
    level,
  });
}

function opened(bytes: Uint8Array): Promise<FileTree> {
  return zipTree(new Blob([bytes.slice()]), 'capture.zip');
}

/** Rewrites each local header and each entry of the central directory. `flags` is the offset of that field. */
function patched(zip: Uint8Array, patch: (view: DataView, flags: number) => void): Uint8Array {
  for (const { 0: signature, index } of latin1(zip).matchAll(/PK(?:\cC\cD|\cA\cB)/g))
    patch(new DataView(zip.buffer), index + (signature.endsWith('\x04') ? 6 : 8));
  return zip;
}

const MENU = 'Documents/menú.txt';
const NFD = MENU.normalize('NFD');

test.each([
  ['a top folder', zipOf({ [`top/seed/${MENU}`]: 'a', [`top/end/${MENU}`]: 'b' })],
  ['leading dots', zipOf({ './': '', [`./seed/${MENU}`]: 'a', [`./end/${MENU}`]: 'b' })],
  ['backslashes', zipOf({ 'seed\\': '', 'seed\\Documents\\menú.txt': 'a', 'end\\Documents\\menú.txt': 'b' })],
  [
    "macOS's metadata and unflagged, decomposed names",
    patched(
      zipOf({
        [`top/seed/${NFD}`]: 'a',
        [`top/end/${NFD}`]: 'b',
        'top/end/Documents/.DS_Store': 'x',
        '__MACOSX/top/end/._x': 'x',
      }),
      (view, flags) => view.setUint16(flags, 0, true),
    ),
  ],
])('a zip with %s loads like any other', async (_, zip) => {
  expect(await load(await opened(zip))).toMatchObject({ changed: [MENU], problems: [] });
});

test.each(['../x', 'seed/../../x', '/etc/x', '..\\x', 'C:\\x'])(
  'an entry named %s is refused',
  async (name) => {
    await expect(opened(zipOf({ 'seed/a': '', [name]: '' }))).rejects.toThrow(/points outside/);
  },
);

test('a file that is no zip, or half of one, is refused', async () => {
  const zip = zipOf({ 'seed/a': 'a' });
  for (const bytes of [utf8('hello'), new Uint8Array(), zip.subarray(0, zip.length - 30)])
    await expect(opened(bytes)).rejects.toThrow(/capture.zip is not a zip, or is damaged/);
});

test('an entry whose bytes were altered is reported, and the rest loads', async () => {
  const zip = zipOf({ 'seed/Documents/a.txt': 'first', 'end/Documents/a.txt': 'second' });
  zip[latin1(zip).indexOf('second')] = 0x53;
  const { problems, seed } = await load(await opened(zip));
  expect(problems).toEqual([{ path: 'end/Documents/a.txt', message: expect.stringMatching(/damaged/) }]);
  expect(seed.views.open('Documents/a.txt').kind).toBe('view');
});

test('an entry that unpacks to more than it says is not unpacked', async () => {
  const bomb = patched(zipOf({ 'seed/a': 'x'.repeat(5_000_000) }, 6), (view, flags) =>
    view.setUint32(flags + 16, 10, true),
  );
  await expect((await opened(bomb)).files[0]!.read()).rejects.toThrow(/damaged/);
});

test('a link is listed but not followed', async () => {
  const zip = zipSync({ 'seed/link': [utf8('../../secret'), { os: 3, attrs: 0o120777 << 16 }] });
  expect((await opened(zip)).files[0]?.withheld).toMatch(/link/);
});
