import { describe, expect, test } from 'vitest';
import { bytesOf, testToolkit } from '../../testing';
import { concatBytes, dataView, latin1, utf8 } from '../../base/bytes';
import type { SqliteTable, SqliteView } from '../types';
import type { FileState } from '../../base/home';
import { sqliteOf, type SideFiles } from './kind';

const read = (bytes: Uint8Array, sides: SideFiles = {}): SqliteView =>
  sqliteOf(testToolkit()).read(bytes, sides);
const made = (sqlite: string): SqliteView => read(bytesOf({ sqlite }));
const rows = (view: SqliteView): unknown => (view.tables.t as SqliteTable).rows;
const file = (bytes: Uint8Array): FileState => ({ kind: 'file', bytes });

/** Makes a schema that sql.js could not, as an application with its own extensions does. */
function rewritten(from: string, to: string): string {
  return `pragma writable_schema = on; update sqlite_master set sql = replace(sql, '${from}', '${to}');`;
}

test.each([
  ['null', null],
  ['5.0', 5],
  ['-9007199254740993', { integer: '-9007199254740993' }],
  ['1e18', 1e18],
  ['9e999', 'Infinity'],
  ['-0.0', '-0'],
  ["x'00ff'", { blob_hex: '00ff' }],
  ["x''", { blob_hex: '' }],
  ["'é😀'", 'é😀'],
  ["'a' || char(0) || 'b'", 'a\0b'],
  ["cast(x'636166e92121' as text)", { text: 'caf\ufffd!!', bytes_hex: '636166e92121' }],
])('the cell %s', (literal, cell) => {
  expect(rows(made(`create table t(a); insert into t values (${literal})`))).toEqual([[cell]]);
});

test('a UTF-16 database gives the same text', () => {
  expect(rows(made("pragma encoding = 'UTF-16le'; create table t(a); insert into t values ('é')"))).toEqual([
    ['é'],
  ]);
});

test('the primary key is in key order, and any name will do', () => {
  expect(made('create table "a ""b"(x, "y z", primary key ("y z", x))').tables).toEqual({
    'a "b': { columns: ['x', 'y z'], primary_key: ['y z', 'x'], rows: [], truncated: false },
  });
});

test.each(['', 'without rowid'])("an application's own collation is no obstacle: %s", (option) => {
  const table = `create table t(a collate nocase primary key, b) ${option}; insert into t values ('x', 1);`;
  expect(
    rows(made(`${table} create index i on t(b collate nocase); ${rewritten('nocase', 'localized')}`)),
  ).toEqual([['x', 1]]);
});

test.each(['fts5', 'rtree'])('views and %s tables are named, and not read', (module) => {
  const tables = 'create table t(a); insert into t values (1); create view v as select 1;';
  const view = made(`${tables} create virtual table s using fts3(a); ${rewritten('fts3', module)}`);
  expect([rows(view), view.other_tables]).toEqual([[[1]], ['v', 's']]);
});

test('a damaged table spoils no other, and a file cut short is not read', () => {
  const bytes = bytesOf({ sqlite: 'create table t(a); create table u(a); insert into t values (1)' });
  expect(() => read(bytes.slice(0, 5000))).toThrow('malformed');
  expect(read(bytes.fill(7, 8192)).tables).toMatchObject({
    t: { rows: [[1]] },
    u: { error: expect.any(String) },
  });
});

describe('side files', () => {
  const PAGE = 4096;
  const holding = (value: number): Uint8Array =>
    bytesOf({ sqlite: `create table t(a); insert into t values (${value})` });

  /** A log whose frames each set the table's page to hold one value. */
  function log(frames: { value: number; commits?: boolean; salt?: number }[]): Uint8Array {
    const words = (...values: number[]): Uint8Array => {
      const bytes = new Uint8Array(values.length * 4);
      values.forEach((value, i) => dataView(bytes).setUint32(i * 4, value));
      return bytes;
    };
    let [first, second] = [0, 0];
    const sumAfter = (bytes: Uint8Array): Uint8Array => {
      for (let at = 0; at < bytes.length; at += 8) {
        first = (first + dataView(bytes).getUint32(at) + second) >>> 0;
        second = (second + dataView(bytes).getUint32(at + 4) + first) >>> 0;
      }
      return words(first, second);
    };
    const header = words(0x377f0683, 3007000, PAGE, 0, 1, 2);
    const parts = [header, sumAfter(header)];
    for (const { value, commits = true, salt = 1 } of frames) {
      const [opening, page] = [words(2, commits ? 2 : 0), holding(value).subarray(PAGE)];
      parts.push(opening, words(salt, 2), sumAfter(concatBytes([opening, page])), page);
    }
    return concatBytes(parts);
  }

  const twoCommits = log([{ value: 2 }, { value: 3 }]);

  test.each([
    ['the last commit counts', twoCommits, 3],
    ['a frame that is not committed does not', log([{ value: 2 }, { value: 3, commits: false }]), 2],
    ['nor one left from an earlier log', log([{ value: 2 }, { value: 3, salt: 9 }, { value: 4 }]), 2],
    ['nor one with a wrong checksum', twoCommits.with(-9, 1), 2],
    ['nor one cut short', twoCommits.slice(0, -1), 2],
    ['a log with a damaged header is none', twoCommits.with(12, 1), 1],
    ['an empty log is none', new Uint8Array(), 1],
  ])('%s', (_, wal, value) => {
    const database = holding(1);
    const before = latin1(database);
    expect(rows(read(database, { wal: file(wal) }))).toEqual([[value]]);
    expect(latin1(database)).toBe(before);
  });

  test('a damaged journal leaves it unread, and a spent one does not', () => {
    const hot = Uint8Array.of(0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7, 0);
    expect(() => read(holding(1), { journal: file(hot) })).toThrow('damaged');
    for (const spent of [utf8(''), new Uint8Array(512)])
      expect(rows(read(holding(1), { journal: file(spent) }))).toEqual([[1]]);
  });

  test('a log that cannot be read leaves it unread', () => {
    expect(() => read(holding(1), { wal: { kind: 'unreadable', reason: 'lost', exists: true } })).toThrow(
      '-wal',
    );
  });
});
