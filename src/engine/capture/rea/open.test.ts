import { expect, test } from 'vitest';
import { load, treeOf } from '../../testing-captures';
import { sha256, utf8 } from '../../base/bytes';
import type { FileTree } from '../types';

const HOME = '/home/ada';
const TODO = 'Documents/todo.txt';
const SETTINGS = '.config/pad/settings';

/** A checkpoint gives the files that it changes; null deletes one. */
type Checkpoints = Record<string, Record<string, string | null>>;

function reaFiles(checkpoints: Checkpoints): Record<string, string> {
  const content: Record<string, string> = {};
  function facts(text: string): object {
    const digest = sha256(utf8(text));
    content[`content/${digest}`] = text;
    return { type: 'file', size: text.length, sha256: digest };
  }
  const listed = Object.entries(checkpoints).map(([name, files], index) => {
    const entries = Object.entries(files).map(([path, text]) => ({
      path: `${HOME}/${path}`,
      after: text === null ? null : facts(text),
    }));
    return index > 0
      ? { name, changes: entries }
      : { name, retained: entries.map((it) => ({ path: it.path, ...it.after })) };
  });
  const manifest = {
    host: { home: HOME, user: 'ada', hostname: 'ada-laptop' },
    application: {
      desktop_entry: { name: 'Pad' },
      argv: ['pad', `${HOME}/${TODO}`],
      package: { name: 'pad' },
      state_directories: [{ path: `${HOME}/.config/pad` }],
    },
    session: { window_match: { class: 'Pad' }, windows: [{ titles: ['todo.txt - Pad'], application: true }] },
    state: { content_roots: [`${HOME}/.config/pad`], excluded: [], checkpoints: listed },
    added_later: true,
  };
  return {
    'capture.json': JSON.stringify({ operation: 'capture_desktop_application', normalized_result: manifest }),
    ...content,
  };
}

const CHECKPOINTS: Checkpoints = {
  baseline: {
    [TODO]: 'a\n',
    [SETTINGS]: `last=${HOME}/${TODO} by ada@ada-laptop\n`,
    '.config/pad/lock': '1',
  },
  middle: { [TODO]: 'a\nb\n', '.cache/x': 'x', 'Music/y': 'y' },
  exit: { [TODO]: 'a\nb\nc\n', '.config/pad/lock': null },
};
const capture = (files = reaFiles(CHECKPOINTS)): FileTree => treeOf(files);

test('takes roles, owned paths and the application from what was observed', async () => {
  const recording = await load(capture());
  expect(recording).toMatchObject({
    application: { title: 'Pad', windowClass: 'Pad', package: 'pad', launch: ['pad', `/home/user/${TODO}`] },
    checkpoints: ['baseline', 'middle', 'exit'],
    ownedPaths: ['.config/pad', 'Documents'],
    documents: [TODO],
    leftovers: ['.config/pad/lock'],
  });
  expect(Object.fromEntries(recording.roles)).toMatchObject({
    [TODO]: 'document',
    [SETTINGS]: 'application_state',
    '.cache/x': 'shared_desktop',
    'Music/y': 'unrelated',
  });
});

test('ships the seed scrubbed and without its lock', async () => {
  const { views } = (await load(capture())).shippedSeed;
  expect(views.home.paths).toEqual([SETTINGS, TODO]);
  expect(views.parsed(SETTINGS)?.text?.content).toBe(`last=/home/user/${TODO} by user@localhost\n`);
});

test('rebuilds any two checkpoints, in their order', async () => {
  const { seed, end } = await load(capture(), { seedCheckpoint: 'middle' });
  expect([seed, end].map(({ views }) => views.parsed(TODO)?.text?.content)).toEqual(['a\nb\n', 'a\nb\nc\n']);
  await expect(load(capture(), { seedCheckpoint: 'exit', endCheckpoint: 'middle' })).rejects.toThrow(
    /comes before/,
  );
});

test('a near miss is a wrong attempt, and not the end', async () => {
  const files = reaFiles({
    baseline: { [TODO]: 'a' },
    end: { [TODO]: 'b' },
    'near-add': { [TODO]: 'c' },
    exit: {},
  });
  expect(await load(capture(files))).toMatchObject({
    end: { name: 'end' },
    attempts: [{ name: 'near-add', label: 'wrong' }],
  });
});

test('names a content file that is missing or altered', async () => {
  const files = reaFiles(CHECKPOINTS);
  delete files[`content/${sha256(utf8('a\n'))}`];
  files[`content/${sha256(utf8('a\nb\nc\n'))}`] = 'other';
  expect((await load(capture(files))).problems).toEqual([
    { path: `baseline/${TODO}`, message: expect.stringMatching(/content\/\w{64} is missing/) },
    { path: `exit/${TODO}`, message: expect.stringMatching(/was altered/) },
  ]);
});

test('refuses a path that leaves the home, and a manifest of the wrong shape', async () => {
  await expect(load(capture(reaFiles({ baseline: { '../x': '' } })))).rejects.toThrow(/leaves the home/);
  await expect(load(capture(reaFiles({})))).rejects.toThrow(
    /malformed at normalized_result.state.checkpoints/,
  );
});
