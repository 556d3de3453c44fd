import { describe, expect, test } from 'vitest';
import type { TestFile } from '../testing';
import { account } from './account';
import { draftOf, drafted } from './testing';

const changeOf = async (seed: TestFile, end: TestFile) => (await drafted(seed, end)).draft.files[0].change;

describe('the net change', () => {
  test('of text lists each line once, with line_counts', async () => {
    expect(await changeOf('a\nb\n', 'a\na\nc\nc\n')).toEqual({
      kind: 'lines',
      added: ['c', 'a'],
      removed: ['b'],
      changed: [],
      added_count: 2,
      removed_count: 1,
      changed_count: 0,
      complete: true,
      line_counts: [{ line: 'a', baseline: 1, final: 2 }],
    });
  });

  test('of XML goes by selectors, and lists what a new element holds', async () => {
    expect(await changeOf('<r><m id="a" v="1"/></r>', '<r><m id="b"/><m id="a" v="2"/></r>')).toMatchObject({
      kind: 'values',
      added: ['/root/children/[name=m][@id=b]', '/root/children/[name=m][@id=b]/attributes/id'],
      added_count: 2,
      changed: ['/root/children/[name=m][@id=a]/attributes/v'],
    });
  });

  test('of a key file lists keys', async () => {
    expect(await changeOf('[G]\na/b=1\n', '[G]\na/b=2\n')).toMatchObject({
      kind: 'keys',
      changed: ['G/a~1b'],
    });
  });

  test('of a database lists rows by key, and numbers repeats', async () => {
    const tables = 'CREATE TABLE t(id PRIMARY KEY, a); CREATE TABLE u(a); INSERT INTO u VALUES(7);';
    const change = await changeOf(
      { sqlite: `${tables} INSERT INTO t VALUES(2, 'x')` },
      { sqlite: `${tables} INSERT INTO t VALUES(2, 'y'); INSERT INTO u VALUES(7)` },
    );
    expect(change).toMatchObject({ kind: 'rows', changed: ['t:[2]'], added: ['u:[7]#1'] });
  });

  test('lists 100 and counts all', async () => {
    const { added, added_count } = await changeOf('[]', JSON.stringify(Array(150).fill(1)));
    expect([added.length, added_count]).toEqual([100, 150]);
  });

  test.each([
    ['format', 'words', '{"a":1}'],
    ['content', Uint8Array.of(0, 1), Uint8Array.of(0, 2)],
    ['unreadable', { gzip: 'a' }, Uint8Array.of(0x1f, 0x8b, 8, 0)],
  ])('may be only its %s', async (kind, seed, end) => expect(await changeOf(seed, end)).toEqual({ kind }));

  test('may be that it was created or deleted', async () => {
    const { files } = await draftOf({ seed: { 'Documents/a': 'x' }, end: { 'Documents/b': 'x' } });
    expect(files).toMatchObject([
      { change: { kind: 'deleted' }, final: { checkpoint: 'end', present: false, format: null } },
      { change: { kind: 'created' }, final: { present: true, format: 'text' } },
    ]);
  });
});

describe('views', () => {
  test('are cut past 200 members and 2,000 characters', async () => {
    const { draft } = await drafted('[1]', JSON.stringify(['x'.repeat(2001), ...Array(300).fill(1)]));
    const { baseline, final } = draft.files[0];
    expect([baseline.view_cut, final.view_cut, final.view.length, final.view[0].length]).toEqual([
      false,
      true,
      200,
      2000,
    ]);
  });

  test('appear only for the files that the suggestions cover', async () => {
    const home = (n: number) => ({ 'Documents/a.txt': `a${n}`, '.config/quill/rc': `[G]\nk=${n}\n` });
    const { files } = await draftOf({ seed: home(1), end: home(2) }, { prompt: 'In Quill, edit it.' });
    expect(files.map(({ role, final }) => [role, 'view' in final])).toEqual([
      ['document', true],
      ['application_state', false],
    ]);
  });
});

test('the account says what changed, what is noise, and the checks', async () => {
  const { draft } = await drafted('<r zoom="1"><tree id="elm" plot="west"/><tree id="oak"/></r>', [
    ['west', 'east'],
    ['1', '2'],
  ]);
  expect(account(draft, draft.task.checks).split('\n\n')).toEqual([
    'seed to end',
    'What changed\n  Documents/file\n    plot of tree “elm”: “west” -> “east”',
    'Set aside as noise\n  zoom. It records how the document was viewed or saved, not what it holds.',
    expect.stringMatching(/^Checks\n {2}1\. In file, plot of tree “elm” is “east”\n$/),
  ]);
});
