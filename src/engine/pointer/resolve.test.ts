import { describe, expect, test } from 'vitest';
import { viewsOf, type TestFile } from '../testing';
import { parsePointer, printPointer } from './pointer';
import { resolve, type Resolution } from './resolve';
import { parseSelector } from './selector';

function follow(content: TestFile, pointer: string): Resolution {
  const opened = viewsOf({ file: content }).open('file');
  if (opened.kind !== 'view') throw new Error('the file has no view');
  return resolve(opened.value, pointer, { format: opened.format });
}

/** The value, or why there is none. */
function at(content: TestFile, pointer: string): unknown {
  const found = follow(content, pointer);
  return found.found ? found.value : found.why;
}

test('escapes read back as they were printed', () => {
  const segments = ['a/b', '~1', '', '[>x/y=~]'];
  expect(parsePointer(printPointer(segments))).toEqual(segments);
});

test.each(['name=a', '[name]', '[@=a]', '[>=a]', '[>a//b=c]', '[>a/b/c/d=e]', '[a=b] [c=d', '[a=b][]'])(
  '%s is no selector',
  (text) => expect(parseSelector(text)).toBeUndefined(),
);

describe('in JSON', () => {
  const list = [
    { id: 'a', n: 1, kind: 'x', data: { 'T@x': 'p=[q]' } },
    { id: 'b', n: 2, kind: 'x', '@type': 'Book', data: { Title: ' two ' } },
    'plain',
  ];
  const json = JSON.stringify({ list, '[id=a]': 'key', '': { '~': 0 } });

  test.each([
    ['/list/1/n', 2],
    ['/list/01', 'absent'],
    ['/list/-', 'absent'],
    ['/list/length', 'absent'],
    ['/list/2/0', 'absent'],
    ['/constructor', 'absent'],
    ['//~0', 0],
    ['/[id=a]', 'key'],
    ['/list/[id=b]/n', 2],
    ['/list/[kind=x][id=a]/n', 1],
    ['/list/[n=1]', 'absent'],
    ['/list/[>@type=Book]/n', 2],
    ['/list/[@type=Book]', 'absent'],
    ['/list/[>data~1T@x=p=[q]]/n', 1],
    ['/list/[>data~1Title=two]', 'absent'],
    ['/list/[=plain]', 'plain'],
    ['/list/[id=z]', 'absent'],
    ['/list/[id=z]/n', 'invalid'],
    ['/list/[kind=x]', 'invalid'],
    ['/list/[id]', 'invalid'],
    ['list', 'invalid'],
    ['/a~2', 'invalid'],
  ])('%s gives %j', (pointer, expected) => expect(at(json, pointer)).toEqual(expected));

  test('a miss names its step and what is there instead', () => {
    expect(follow(json, '/list/[id=z]/n')).toMatchObject({
      reason: 'at step 2, after /list: [id=z] matches no member; the values of id there are "a", "b"',
    });
  });

  test('a record shaped like an element is still a record', () => {
    const child = { name: 'c', attributes: {}, children: ['x'] };
    expect(at(JSON.stringify([{ name: 'a', attributes: {}, children: [child] }]), '/[>c=x]')).toBe('absent');
  });
});

test.each([
  ['[>text()=own text]', '1'],
  ['[>t=Lunch]', '2'],
  ['[>t=2026-01-02T03:04:05]', '3'],
  ['[>t~1u@k=v]', '2'],
  ['[>t@k=v]', 'invalid'],
])('in XML, %s picks %s', (selector, expected) => {
  const xml = `<r><a n="1"> own\n<b>text</b></a>
    <a n="2"><t><u k="v">Lunch<w>2026-01-02T03:04:05</w></u></t></a><a n="3"><t>2026-01-02T03:04:05</t></a></r>`;
  expect(at(xml, `/root/children/${selector}/attributes/n`)).toBe(expected);
});

test('on a lens, selectors match numbers and booleans by value', () => {
  expect(resolve([{ n: 1.5, on: true }], '/[n=1.50][on=true]', { format: 'lens' }).found).toBe(true);
});

test.each(['/root', '/lines/[id=a]', '/lines/0/id'])(
  'nothing is absent from half-written JSON: %s',
  (pointer) => {
    expect(at('{"lines": [{"id": "a"}', pointer)).toBe('invalid');
  },
);

test('nothing is absent from an entry or a table that was not read', () => {
  const zip = { zip: { 'a.png': '\0', 'b.zip': 'PK\x03\x04' } };
  expect(at(zip, '/entries/[name=a.png]/view/x')).toBe('invalid');
  expect(at(zip, '/entries/[name=b.zip]/view/x')).toBe('unread');
  expect(at({ sqlite: 'create view v as select 1' }, '/tables/v/rows/0')).toBe('unread');
});
