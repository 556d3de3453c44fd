import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changedDconfKeys } from './dconf';
import { CORPUS, recordingOf } from '../../testing-captures';
import { draft } from '../draft';
import { draftOf, drafted } from '../testing';

describe('notes on a file', () => {
  test('long_text names the element whose text is too long to compare', async () => {
    const { checks, draft } = await drafted(`<r><t>${'word '.repeat(401)}end</t></r>`, [['end', 'stop']]);
    expect(checks).toEqual([]);
    expect(draft.notes).toMatchObject([
      { code: 'long_text', file: 'Documents/file', pointers: ['/root/children/[name=t]'] },
    ]);
  });

  test('a short paragraph of a long text is sought in it', async () => {
    const { checks, codes } = await drafted(`<r><p>${'word '.repeat(401)}</p><p>Go</p></r>`, [
      ['Go', 'Stop'],
    ]);
    expect([checks, codes]).toEqual([['text_contains . Stop'], ['by_position', 'long_text']]);
  });

  test.each([
    ['an internal subset', '<!DOCTYPE r [<!ENTITY a "b">]>\n<r>\n<t>Go</t>\n</r>\n'],
    ['a tag that is not closed', '<?xml version="1.0"?>\n<r>\n<t>Go\n</r>\n'],
  ])('read_as_text is for %s', async (_name, seed) => {
    expect((await drafted(seed, [['Go', 'Stop']])).codes).toEqual(['read_as_text']);
  });

  test('cut_view is for a file past a limit', async () => {
    const { codes } = await drafted('<r/>', `${'<r>'.repeat(1100)}${'</r>'.repeat(1100)}`);
    expect(codes).toEqual(['cut_view', 'unreadable_view']);
  });

  test('cut_view is for an entry that was not read', async () => {
    const archive = (n: number) => ({ zip: { 'inner.zip': { zip: { a: `${n}` } } } });
    const { codes, draft } = await drafted(archive(1), archive(2));
    expect([codes, draft.files[0].change.complete]).toEqual([['cut_view'], false]);
  });

  test('by_position is for lines that only changed their order', async () => {
    expect((await drafted('b\na\n', 'a\nb\n')).codes).toEqual(['by_position']);
  });

  test('by_position is not for the runs of a checked paragraph', async () => {
    expect((await drafted('<r><p>At two</p></r>', [['two', '<c>3</c>:<c>30</c>']])).codes).toEqual([]);
  });

  test('no_checks says why, when nothing else does', async () => {
    expect((await drafted('a\nb\n', 'a\r\nb\r\n')).codes).toEqual(['no_checks']);
  });
});

describe('notes on a draft with no files', () => {
  const DCONF = '.config/dconf/user';
  const document = { 'Documents/a.txt': 'a' };
  const database = new Uint8Array(readFileSync(`${CORPUS}/mousepad-add-milk/end/${DCONF}`));
  const notesFor = async (end: Uint8Array, prompt: string) =>
    draft(await recordingOf({ seed: document, end: { ...document, [DCONF]: end } }, { prompt })).notes;

  test('unowned_changes lists five files and counts the rest', async () => {
    const cache = Object.fromEntries([...'abcdefg'].map((name) => [`.cache/${name}`, 'x']));
    const { notes } = await draftOf({ seed: document, end: { ...document, ...cache } });
    expect(notes).toMatchObject([{ code: 'unowned_changes', more: 2 }]);
    expect(notes[0].files[4]).toEqual({ file: '.cache/e', role: 'shared_desktop' });
  });

  test('no_document is for a capture without one', async () => {
    const home = { '.config/quill/rc': 'a' };
    expect((await draftOf({ seed: home, end: home })).notes.map(({ code }) => code)).toEqual([
      'no_change',
      'no_document',
    ]);
  });

  test("uncheckable_changes is for the application's own keys in dconf", async () => {
    expect(await notesFor(database, 'In Mousepad, widen the window.')).toMatchObject([
      { code: 'uncheckable_changes', files: [{ file: DCONF }] },
    ]);
  });

  test("another application's keys are an unowned change", async () => {
    expect(await notesFor(database, 'In Geany, widen the window.')).toMatchObject([
      { code: 'unowned_changes' },
    ]);
  });

  test('unreadable_changes is for a damaged dconf database', async () => {
    expect(await notesFor(database.subarray(0, 200), '')).toMatchObject([
      { code: 'unreadable_changes', error: 'it is cut short or damaged' },
    ]);
  });

  test('the dconf reader tells the one key that changed', () => {
    const wider = database.with(Buffer.from(database).indexOf('width') + 8, 0x99);
    expect(changedDconfKeys(database, wider)).toEqual(['/org/xfce/mousepad/state/window/width']);
  });
});
