import { describe, expect, test } from 'vitest';
import { parseTask } from '../task/parse';
import type { Task } from '../task/schema';
import { viewsOf, type TestFile } from '../testing';
import { encodeText } from '../formats/text/decode';
import { grade } from './grade';
import type { CheckResult, GradeInput } from './types';

function taskOf(...checks: object[]): Task {
  return parseTask(JSON.stringify({ name: 'task', prompt: 'Edit.', checks }), 'task.json');
}

function result(content: TestFile, check: object, input: Partial<GradeInput> = {}): CheckResult {
  return grade(taskOf({ file: 'file', ...check }), { views: viewsOf({ file: content }), ...input })
    .checks[0]!;
}

/** Each row is what the check adds to the shared fields, and whether it passes. */
function holds(content: TestFile, shared: object, rows: [object, boolean][]): void {
  test.each(rows)('%j is %s', (fields, passed) => {
    expect(result(content, { ...shared, ...fields }).passed).toBe(passed);
  });
}

describe('a check on another format fails, and is decided', () => {
  test.each([
    ['{"a": 1}', { kind: 'lines_absent', lines: ['x'] }],
    ['[G]\nk=v', { kind: 'line_count', contains: 'x', equals: 0 }],
    ['a', { kind: 'row_absent', table: 't', where: { a: 1 } }],
    ['{"a": "x"}', { kind: 'text_equals', pointer: '/a', value: 'x' }],
    ['\0', { kind: 'value_absent', pointer: '/a' }],
  ])('%j', (content, check) => {
    expect(result(content, check)).toMatchObject({ passed: false });
    expect(result(content, check).undecided).toBeUndefined();
  });
});

test('a failure says how two texts differ that look the same', () => {
  const value = { kind: 'value_equals', pointer: '/0', value: 'café' };
  expect(result('["cafe\u0301"]', value).reason).toContain('decomposed');
  expect(result('oat\xa0milk', { kind: 'lines_present', lines: ['oat milk'] }).reason).toContain('no-break');
});

describe('numbers', () => {
  const json = `{"long": 9007199254740993, "big": 1e20, "tenth": 1.1, "spaced": " 5 ", "record": {"integer": "5"},
    "element": {"name": "a", "attributes": {}, "children": ["5"]}}`;
  holds(json, { kind: 'value_equals' }, [
    [{ pointer: '/big', value: 1e20 }, true],
    [{ pointer: '/big', value: 1e20, tolerance: 0 }, true],
    [{ pointer: '/long', value: 2 ** 53, tolerance: 0 }, false],
    [{ pointer: '/long', value: 2 ** 53, tolerance: 1 }, true],
    [{ pointer: '/tenth', value: 1, tolerance: 0.1 }, true],
    [{ pointer: '/spaced', value: 5, tolerance: 0 }, true],
    [{ pointer: '/record', value: 5, tolerance: 0 }, false],
    [{ pointer: '/element', value: 5, tolerance: 0 }, false],
  ]);
  holds('<a>1<b>.50</b></a>', { kind: 'value_equals' }, [
    [{ pointer: '/root', value: 1.5, tolerance: 0 }, true],
  ]);
});

describe('looser matches', () => {
  const json = '{"at": "2026-03-04T10:00:00", "style": "fill:red; stroke: none", "name": "Straße 5"}';
  holds(json, { kind: 'value_equals' }, [
    [{ pointer: '/at', value: '2026-03-04', match: 'day' }, true],
    [{ pointer: '/at', value: '2026-03-05', match: 'day' }, false],
    [{ pointer: '/style', value: 'stroke:none', match: 'properties' }, true],
    [{ pointer: '/style', value: 'fill:re', match: 'properties' }, false],
    [{ pointer: '/name', value: 'STRASSE', match: 'contains', ignore_case: true }, true],
    [{ pointer: '/name', value: 'straße 5' }, false],
  ]);

  holds('{"tags": "to do;home ; rent, flat;"}', { kind: 'value_equals', pointer: '/tags', match: 'items' }, [
    [{ value: 'home; rent, flat; to do' }, true],
    [{ value: 'HOME; rent, flat; to do', ignore_case: true }, true],
    [{ value: 'home; to do' }, false],
    [{ value: 'home; home; rent, flat; to do' }, false],
    [{ value: 'home; flat, rent; to do' }, false],
    [{ value: 'home; rent, flat; do to' }, false],
  ]);

  test('every spelling of the home is one path, and a longer name is another', () => {
    const check = { kind: 'lines_present', lines: ['/home/user/a'] };
    const passes = (line: string): boolean => result(line, check, { homeSpellings: ['/home/ann'] }).passed;
    expect([passes('/home/ann/a'), passes('/home/anna/a')]).toEqual([true, false]);
  });
});

describe('value_compare', () => {
  holds('{"n": "7", "on": true}', { kind: 'value_compare', pointer: '/n' }, [
    [{ at_least: 7, at_most: 7 }, true],
    [{ at_least: 7.5 }, false],
    [{ pointer: '/on', at_least: 0 }, false],
  ]);

  test('against the seed, the same value is neither more nor less', () => {
    const seed = viewsOf({ file: '{"n": 7}' });
    const check = { kind: 'value_compare', pointer: '/n', than_seed: 'more' };
    const input = { reference: { seed, end: seed, documents: [] } };
    expect([6, 7, 8].map((n) => result(`{"n": ${n}}`, check, input).passed)).toEqual([false, false, true]);
    expect(result('{"n": 8}', check).undecided).toBe(true);
  });
});

describe('values read from the file', () => {
  const xml = '<r><cat key="4" name="Food"/><id>4</id><ope cat="4" sum="9"/><ope cat="5" sum="2"/></r>';
  const [key, gone] = ['Food', 'Fuel'].map((name) => `/root/children/[@name=${name}]/attributes/key`);
  holds(xml, { kind: 'value_equals' }, [
    [{ pointer: '/root/children/[@sum=9]/attributes/cat', value_from: key }, true],
    [{ pointer: '/root/children/[@sum=2]/attributes/cat', value_from: key }, false],
    [{ pointer: '/root/children/[name=id]', value_from: key }, true],
    [{ pointer: gone, value_from: gone }, false],
    [
      { pointer: '/root/children/[@cat=$food]/attributes/sum', selector_from: { food: key }, value: '9' },
      true,
    ],
    [{ kind: 'value_absent', pointer: '/root/children/[@cat=$fuel]', selector_from: { fuel: gone } }, false],
  ]);
});

describe('rows', () => {
  const sqlite = `create table tag(id, name); insert into tag values (4, 'Food'), (5, 'Twin'), (6, 'Twin');
    create table t(tag, note); insert into t values (4, 'Lunch'), (5, null); create view v as select * from t`;
  const from = (name: string): object => ({ tag: { table: 'tag', where: { name }, column: 'id' } });
  holds({ sqlite }, { kind: 'row_present', table: 't' }, [
    [{ where: { note: null } }, true],
    [{ where: { other: null } }, false],
    [{ where: { tag: '4' } }, false],
    [{ where: { tag: 5, note: 'Lunch' } }, false],
    [{ where: { note: 'LUNCH' }, ignore_case: true }, true],
    [{ where: { note: 'Lunch' }, where_from: from('Food') }, true],
    [{ where: { note: null }, where_from: from('Twin') }, false],
    [{ kind: 'row_count', table: 'gone', equals: 0 }, true],
    [{ kind: 'row_absent', table: 'v', where: { tag: 4 } }, false],
  ]);
});

describe('order', () => {
  holds('a\nb\n\nc\na\nd\n', { kind: 'order' }, [
    [{ lines: ['b', 'd'] }, true],
    [{ lines: ['d', 'b'] }, false],
    [{ lines: ['b', 'b'] }, false],
    [{ lines: ['b', 'c'], adjacent: true }, true],
    [{ lines: ['a', 'd'], adjacent: true }, true],
    [{ lines: ['b', 'd'], adjacent: true }, false],
    [{ lines: ['a', 'd'], adjacent: true, first: true }, false],
    [{ lines: ['a', 'd'], first: true, last: true }, true],
    [{ lines: ['a'], last: true }, false],
  ]);
  holds(
    '<r><a n="1"/><x/><a n="2"/></r>',
    { kind: 'order', pointer: '/root/children', members: ['[@n=1]', '[@n=2]'] },
    [
      [{ adjacent: true }, false],
      [{ adjacent: true, matching: '[name=a]' }, true],
    ],
  );
});

describe('bulk', () => {
  const json = JSON.stringify({
    list: [
      { kind: 'h', bold: true, n: 1 },
      { kind: 'p', n: 2 },
      { kind: 'h', bold: true, n: 3 },
    ],
    cells: { A1: { value: 1 }, B1: { value: 2 }, B2: { value: 4 } },
  });
  const bold = [{ pointer: '/bold', value: true }];
  holds(json, { kind: 'bulk', pointer: '/list' }, [
    [{ matching: '[kind=h]', fields: bold }, true],
    [{ matching: '[kind=none]', fields: bold }, false],
    [{ fields: [{ pointer: '/n', values: [1, 2, 3] }] }, true],
    [{ fields: [{ pointer: '/n', values: [1, 2] }] }, false],
    [{ pointer: '/cells', range: 'A1:B2', fields: [{ pointer: '/value', values: [1, 2, null, 4] }] }, true],
  ]);

  test('a failure names the first that differ', () => {
    expect(result(json, { kind: 'bulk', pointer: '/list', fields: bold }).reason).toBe(
      'bold of member 2 is nothing, not true',
    );
  });
});

describe('encoding', () => {
  holds(encodeText('é\r\n', 'utf-16le', true), { kind: 'encoding' }, [
    [{ encoding: 'utf-16le', bom: true, line_ends: 'crlf' }, true],
    [{ encoding: 'utf-8' }, false],
  ]);
  holds('a\r\nb\n', { kind: 'encoding' }, [
    [{ encoding: 'windows-1252', bom: false }, true],
    [{ line_ends: 'lf' }, false],
  ]);
});

describe('the verdict', () => {
  const views = viewsOf({ file: 'a\nb', damaged: 'PK\x03\x04' });
  const line = (text: string, more = {}): object => ({
    kind: 'lines_present',
    file: 'file',
    lines: [text],
    ...more,
  });

  test('counts goals, and a goal needs all its checks', () => {
    const task = taskOf(
      line('a', { goal: 'one' }),
      line('x', { goal: 'one' }),
      line('b'),
      line('b', { guard: true }),
    );
    expect(grade(task, { views })).toMatchObject({
      verdict: 'fail',
      score: 0,
      progress: 0.5,
      clean: true,
      reward: 0.5,
    });
  });

  test('gives no reward when a guard fails', () => {
    expect(grade(taskOf(line('a'), line('x', { guard: true })), { views })).toMatchObject({
      progress: 1,
      clean: false,
      reward: 0,
    });
  });

  test('is an error, with no score, for a check that cannot be graded', () => {
    expect(grade(taskOf(line('a', { file: '../file' })), { views })).toMatchObject({
      verdict: 'error',
      score: null,
    });
  });

  test('any_of needs one whole option, and explains the nearest', () => {
    const either = (...options: object[][]): CheckResult =>
      grade(taskOf({ kind: 'any_of', options }), { views }).checks[0]!;
    expect(either([line('x')], [line('a'), line('b')]).passed).toBe(true);
    expect(either([line('x')], [line('a'), line('y')]).reason).toMatch(/option 2.*"y"/);
    expect(either([line('x')], [line('a', { file: 'damaged' })]).undecided).toBe(true);
  });
});
