import { describe, expect, test } from 'vitest';
import { captureTreeOf, load, recordingOf, treeOf } from '../testing-captures';
import { LIMITS } from '../base/limits';
import { pairTrees, withState } from './compose';
import { capturesIn, openCapture } from './open';
import { memoryFile } from './tree';
import type { FileTree, TreeFile } from './types';

const TODO = 'Documents/todo.txt';
const [seed, end] = [{ [TODO]: 'a\n' }, { [TODO]: 'a\nb\n' }];

describe('a plain capture', () => {
  test.each([
    ['seed', 'end'],
    ['before', 'after'],
    ['wrapped/twice/Seed', 'wrapped/twice/End'],
  ])('opens as %s and %s', async (first, last) => {
    const recording = await load(treeOf({ [`${first}/${TODO}`]: 'a', [`${last}/${TODO}`]: 'b' }));
    expect(recording).toMatchObject({ changed: [TODO], ownedPaths: ['Documents'], problems: [] });
  });

  test('has labelled attempts, start variants, screenshots and a case file', async () => {
    const tree = captureTreeOf({
      seed,
      end,
      'right-1': end,
      'wrong-noop': seed,
      'seed-b': seed,
      'end-b': end,
    });
    const extras = treeOf({
      'case.json': '\ufeff{"application": "Pad", "prompt": "Add b.", "traps": []}',
      'seed.png': Uint8Array.of(0x89, 0x50, 1),
      'end.jpg': Uint8Array.of(0xff, 0xd8, 1),
    });
    const recording = await load({ ...tree, files: [...tree.files, ...extras.files] });
    expect(recording).toMatchObject({
      prompt: 'Add b.',
      application: { title: 'Pad', environment: 'pad' },
      attempts: [
        { name: 'right-1', label: 'right' },
        { name: 'wrong-noop', label: 'wrong' },
      ],
      variants: [{ name: 'b' }],
      seed: { screenshot: { mediaType: 'image/png' } },
      end: { screenshot: { mediaType: 'image/jpeg' } },
    });
  });

  test('may take any two states as seed and end', async () => {
    const states = { seed, end, 'right-1': { [TODO]: 'b\na\n' } };
    expect(await recordingOf(states, { endCheckpoint: 'right-1' })).toMatchObject({
      end: { name: 'right-1' },
      attempts: [],
    });
    await expect(recordingOf(states, { seedCheckpoint: 'x' })).rejects.toThrow(
      /no checkpoint "x".*seed, end, right-1/,
    );
    await expect(recordingOf(states, { seedCheckpoint: 'end', endCheckpoint: 'seed' })).rejects.toThrow(
      /comes before/,
    );
  });

  test('may start from an empty home, or have no end', async () => {
    expect((await recordingOf({ seed: {}, end })).changed).toEqual([TODO]);
    const question = await recordingOf({ seed });
    expect(question.end).toBe(question.seed);
    expect(question.documents).toEqual([TODO]);
  });

  test('can be put together from copies of a home', async () => {
    const tree = withState(pairTrees(treeOf(seed), treeOf(end)), 'wrong-1', treeOf(seed));
    expect(await load(tree)).toMatchObject({ changed: [TODO], attempts: [{ name: 'wrong-1' }] });
    expect(() => withState(tree, 'end', treeOf(end))).toThrow(/already has a state/);
  });
});

describe('bad input', () => {
  const pair = { 'seed/a': '', 'end/a': '' };

  test.each([
    [{}, /is not a capture: it is empty.*seed\/ and end\//],
    [{ 'notes.txt': '', 'photos/a.png': '' }, /it holds photos\/, notes.txt/],
    [{ 'one/seed/a': '', 'two/seed/a': '' }, /a folder of them \(one, two\)/],
    [{ [`content/${'0'.repeat(64)}`]: '' }, /no capture.json/],
    [{ ...pair, 'before/a': '' }, /both before\/ and seed\//],
    [{ ...pair, 'case.json': '{"prompt": ' }, /case.json is not JSON/],
    [{ ...pair, 'case.json': '{"prompt": 1}' }, /"prompt" in case.json must be text/],
    [{ ...pair, 'seed/../x': '' }, /not a path inside the capture/],
    [{ ...pair, 'seed-b/a': '' }, /seed-b\/ but no end-b\//],
    [{ 'capture.json': '{}' }, /not an REA desktop capture/],
  ])('%j is refused with its cause', async (files, message) => {
    await expect(load(treeOf(files))).rejects.toThrow(message);
  });

  test('a folder of captures lists them', () => {
    expect(capturesIn(treeOf({ 'all/one/seed/a': '', 'all/two/seed/a': '' })).map((it) => it.name)).toEqual([
      'one',
      'two',
    ]);
  });

  test('one unreadable file stops no other, and does not read as absent', async () => {
    const tree = captureTreeOf({ seed, end });
    const broken: TreeFile = {
      path: 'end/Documents/x.txt',
      size: 1,
      read: () => Promise.reject(new Error('EACCES')),
    };
    const { problems, end: last } = await load({ ...tree, files: [...tree.files, broken] });
    expect(problems).toEqual([{ path: 'end/Documents/x.txt', message: 'EACCES' }]);
    expect([last.views.open('Documents/x.txt').kind, last.views.open(TODO).kind]).toEqual([
      'unviewable',
      'view',
    ]);
  });

  test('a name that the listing may have skipped does not read as absent', async () => {
    const { end: last } = await load({
      ...captureTreeOf({ seed, end }),
      mayHide: (path) => path.endsWith('.url'),
    });
    expect(last.views.home.file('Documents/a.url').kind).toBe('unreadable');
    expect(last.views.home.file('Documents/a.txt').kind).toBe('absent');
  });
});

describe('limits', () => {
  const unread = (path: string, size: number): TreeFile => ({
    path,
    size,
    read: () => Promise.reject(new Error('read')),
  });
  const treeWith = (files: TreeFile[]): FileTree => ({ name: 'big', files });

  test('too many files or bytes are refused before any is read', async () => {
    const many = Array.from({ length: LIMITS.captureFiles + 1 }, (_, i) => unread(`seed/${i}`, 1));
    await expect(openCapture(treeWith(many))).rejects.toThrow(/limit for a capture is 250000/);
    const large = Array.from({ length: 9 }, (_, i) => unread(`seed/${i}`, LIMITS.fileBytes));
    await expect(openCapture(treeWith(large))).rejects.toThrow(/more than 2 GiB/);
  });

  test('a file past its limit is named and left unread', async () => {
    const { problems } = await load(treeWith([unread('seed/Videos/a.mkv', LIMITS.fileBytes + 1)]));
    expect(problems[0]?.message).toMatch(/larger than 256 MiB/);
  });

  test('50,000 unchanged files are neither kept nor, where a checksum is known, read', async () => {
    const untouched = ['seed', 'end'].flatMap((state) =>
      Array.from({ length: 50_000 }, (_, i) => ({
        ...unread(`${state}/Music/${i % 100}/${i}.xml`, 9),
        fingerprint: `${i}`,
      })),
    );
    const edited = [
      memoryFile(`seed/${TODO}`, Uint8Array.of(97)),
      memoryFile(`end/${TODO}`, Uint8Array.of(98)),
    ];
    const recording = await load(treeWith([...untouched, ...edited]));
    expect(recording).toMatchObject({ changed: [TODO], ownedPaths: ['Documents'], problems: [] });
    expect(recording.shippedSeed.views.home.paths).toEqual([TODO]);
  });
});
