import { describe, expect, test } from 'vitest';
import { recordingOf } from '../../testing-captures';
import { draft } from '../draft';
import { draftOf, drafted, inShort } from '../testing';

const UIDS = ['5a5f7fc195b87405115b6362b07096ca', '8dc78e441ee6bbf2a8bde54cb3cfa894'];
const json = (seed: unknown, end: unknown) => drafted(JSON.stringify(seed), JSON.stringify(end));

describe('text files', () => {
  test('a line that holds a letter is counted when its number changed', async () => {
    const { checks } = await drafted('CIRCLE\n0\n', 'CIRCLE\n0\nCIRCLE\n0\n');
    expect(checks).toEqual(['line_count exact=CIRCLE 2']);
  });

  test('few new lines are listed even when many were lost', async () => {
    const { checks } = await drafted([...'abcdefghijk'].join('\n'), 'z\n');
    expect(checks).toEqual(['lines_present ["z"]']);
  });

  test('a line that was only stamped anew is not lost', async () => {
    const { checks } = await drafted('a\n<n T="x" MODIFIED="1767225600123"/>\n', [
      ['600123', '700123'],
      ['a', 'b'],
    ]);
    expect(checks).toEqual(['lines_present ["b"]', 'lines_absent ["a"]']);
  });
});

describe('JSON', () => {
  test('a record whose name changed goes by its generated id', async () => {
    const nodes = (name: string) => ({
      nodes: UIDS.map((uid, i) => ({ uid, format: 'C', data: { NAME: i ? name : 'Art' } })),
    });
    const { checks } = await json(nodes('Science'), nodes('Physics'));
    expect(checks).toEqual([`value_equals /nodes/[uid=${UIDS[1]}]/data/NAME Physics`]);
  });

  test('the nearest name-like field names a record', async () => {
    const list = (n: number) =>
      UIDS.map((uid, i) => ({ a: { title: `deep${i}` }, label: `near${i}`, uid, n: i * n }));
    expect((await json(list(1), list(2))).checks).toEqual(['value_equals /[label=near1]/n 2']);
  });

  test('a name four keys deep names nothing', async () => {
    const list = (n: number) => UIDS.map((uid, i) => ({ a: { b: { c: { name: `x${i}` } } }, uid, n: i * n }));
    expect((await json(list(1), list(2))).checks).toEqual([`value_equals /[uid=${UIDS[1]}]/n 2`]);
  });

  test('an id that two records share names neither', async () => {
    const list = (n: number) => [
      { id: 'a', n: 0 },
      { id: 'a', n },
    ];
    const { checks, draft } = await json(list(1), list(2));
    expect(checks).toEqual(['value_equals /1/n 2']);
    expect(draft.notes).toMatchObject([{ code: 'by_position', pointers: ['/1/n'] }]);
  });

  test('a value added whole is checked through its members, and an empty one as it is', async () => {
    const { checks } = await json({}, { a: { n: 1, list: [], map: {} } });
    expect(checks).toEqual(['value_equals /a/n 1', 'value_equals /a/list []', 'value_equals /a/map {}']);
  });

  test('a new record with nothing but its name is checked by that', async () => {
    const { checks } = await json({ l: [{ id: 'a' }] }, { l: [{ id: 'a' }, { id: 'b' }] });
    expect(checks).toEqual(['value_equals /l/[id=b]/id b', 'member_count /l 2']);
  });

  test('the last member of a list is checked gone by its position', async () => {
    expect((await json({ l: ['a', 'b'] }, { l: ['a'] })).checks).toEqual([
      'value_absent /l/1',
      'member_count /l 1',
    ]);
  });

  test('a value that became null is checked', async () => {
    expect((await json({ a: 1 }, { a: null })).checks).toEqual(['value_equals /a null']);
  });
});

describe('SQLite', () => {
  const database = (script: string) => ({ sqlite: script });

  test('a table without a key goes by whole rows', async () => {
    const rows = (name: string) => database(`CREATE TABLE t(a, b); INSERT INTO t VALUES('${name}', 1)`);
    const { checks } = await drafted(rows('x'), rows('y'));
    expect(checks).toEqual(['row_present t {"a":"y","b":1}', 'row_absent t {"a":"x","b":1}']);
  });

  test("a new row's stamped time and generated key are left out", async () => {
    const table = 'CREATE TABLE t(id PRIMARY KEY, a, at);';
    const { checks } = await drafted(
      database(table),
      database(`${table} INSERT INTO t VALUES('${UIDS[0]}', 'x', '2026-01-01 10:00:00')`),
    );
    expect(checks).toEqual(['row_present t {"a":"x"}', 'row_count t 1']);
  });

  test('a database whose rows are the same has not changed', async () => {
    const table = 'CREATE TABLE t(a); INSERT INTO t VALUES(1);';
    const { draft, codes } = await drafted(database(table), database(`${table} PRAGMA user_version = 2`));
    expect([draft.files, codes]).toEqual([[], ['no_change']]);
  });
});

describe('archives', () => {
  test('JSON and key files inside are checked by pointer', async () => {
    const archive = (n: number) => ({ zip: { 'a.json': `{"n":${n}}`, 'b.ini': `[G]\nk=${n}\n` } });
    const { checks } = await drafted(archive(1), archive(2));
    expect(checks).toEqual(['value_equals a.json:/n 2', 'value_equals b.ini:/groups/G/k 2']);
  });

  test('an entry added whole is checked through its members, or else by its name', async () => {
    const { checks, values } = await drafted(
      { zip: { old: 'x' } },
      { zip: { 'a.json': '{"n":1}', 'b.txt': 'x' } },
    );
    expect(checks).toEqual([
      'value_equals a.json:/n 1',
      'value_equals b.txt:/name b.txt',
      'value_absent old:',
    ]);
    expect(values).toHaveLength(3);
  });
});

describe('which files are drafted', () => {
  const checksOf = async (seed: Record<string, string>, end: Record<string, string>) =>
    (await draftOf({ seed, end })).task.checks.map((it) => `${it.file} ${inShort(it)}`);

  test("the application's state when no document changed, a log included and a lock not", async () => {
    const checks = await checksOf(
      { '.config/quill/quillrc': '[G]\nk=a\n', '.config/quill/done.log': 'one\n', '.config/quill/lock': 'a' },
      {
        '.config/quill/quillrc': '[G]\nk=b\n',
        '.config/quill/done.log': 'one\ntwo\n',
        '.config/quill/lock': 'b',
      },
    );
    expect(checks).toEqual([
      '.config/quill/quillrc value_equals /groups/G/k b',
      '.config/quill/done.log lines_present ["two"]',
    ]);
  });

  test('a created file is present with its content, and a deleted one absent', async () => {
    expect(await checksOf({ 'Documents/a.txt': 'x' }, { 'Documents/b.xml': '<r><t>Go</t></r>' })).toEqual([
      'Documents/a.txt file_absent',
      'Documents/b.xml file_present',
      'Documents/b.xml text_equals t Go',
    ]);
  });

  test('a file gets ten checks, and a task 32', async () => {
    const home = (n: number) =>
      Object.fromEntries(
        [...'abcd'].map((name) => [
          `Documents/${name}.json`,
          JSON.stringify(Object.fromEntries([...'abcdefghijkl'].map((key) => [key, n]))),
        ]),
      );
    const checks = await checksOf(home(1), home(2));
    expect([checks.length, checks.filter((it) => it.includes('a.json')).length]).toEqual([32, 10]);
  });

  test("a value names the shipped home, not the recorder's", async () => {
    const states = { seed: { 'Documents/a': '{"p":""}' }, end: { 'Documents/a': '{"p":"/home/ada/x"}' } };
    const { task } = draft(await recordingOf(states, { identity: { home: '/home/ada' } }));
    expect(task.checks.map(inShort)).toEqual(['value_equals /p /home/user/x']);
  });
});
