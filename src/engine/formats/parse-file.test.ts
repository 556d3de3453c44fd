import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { bytesOf, testToolkit, type TestFile } from '../testing';
import { concatBytes, dataView, sha256, utf8 } from '../base/bytes';
import { gzipWrapper } from './wrappers/gzip';
import { parseFile } from './parse-file';
import { encodeText } from './text/decode';
import type { ParsedFile, TextView, ZipView } from './types';

const read = (file: TestFile, name = 'file'): ParsedFile => parseFile(name, bytesOf(file), testToolkit());
const raw = (text: string): Uint8Array => Uint8Array.from(text, (char) => char.charCodeAt(0));
const lines = (file: TestFile): string[] => (read(file).view as TextView).lines;

test.each([
  ['an empty file', 'a.json', '', 'text'],
  ['a scalar in a .json file', 'a.JSON', 'null', 'json'],
  ['a scalar elsewhere', 'a', '12', 'text'],
  ['a bracket that parses', 'a', ' [1]', 'json'],
  ['comments outside a .json file', 'a', '{"a": 1 /* b */}', 'text'],
  ['half-written JSON', 'a.json', '{"a": [1', 'text'],
  ['a log of brackets that never close', 'a', '[x\n'.repeat(2000), 'text'],
  ['an element', 'a', '\n<a/>', 'xml'],
  ['half-written XML', 'a.xml', '<a><b/>', 'text'],
  ['keys in a file named as XML', 'a.ui', '[G]\nk=v', 'text'],
  ['a group and keys', 'a', '# c\n[G]\nk=v', 'keyfile'],
  ['keys without a group', 'a', 'k=v', 'text'],
  ['a stray line among keys', 'a', '[G]\nk=v\nword', 'text'],
  ['an empty key', 'a', '[G]\n =v', 'text'],
  ['text that opens like zlib', 'a', 'x^2 + y^2 = 1', 'text'],
  ['an early NUL', 'a', 'a\0', 'binary'],
  ['a late NUL', 'a', `${'a'.repeat(8192)}\0`, 'text'],
  ['a dconf database', 'a', 'GVariant', 'dconf'],
])('the format of %s', (_, name, content, format) => expect(read(content, name).format).toBe(format));

test.each([
  ['JSON with comments', 'a.json', '[1] // b', true],
  ['strict JSON', 'a.json', '[1]', false],
  ['XML after a comment', 'a', '<!-- b --><a/>', true],
  ['XML declared after a blank line', 'a', '\n<?xml version="1.0"?><a/>', true],
  ['plain XML', 'a', '<a/>', false],
  ['keys with lone CRs', 'a', '[G]\rk=v\n', true],
  ['plain keys', 'a', '[G]\r\nk=v\r\n', false],
])('line checks and %s', (_, name, content, expected) => {
  expect(read(content, name).format).not.toBe('text');
  expect(read(content, name).readsAsLines).toBe(expected);
});

describe('text', () => {
  test('every line end ends a line, and only the last opens none', () => {
    expect(lines('a\r\nb\rc\n\n')).toEqual(['a', 'b', 'c', '']);
    expect(lines('a\u2028b\fc')).toHaveLength(1);
  });

  test.each([
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['windows-1252', false],
  ])('%s, with a mark: %s', (encoding, bom) => {
    const content = '“café” €5';
    expect(read(encodeText(content, encoding, bom)).text).toEqual({ content, encoding, bom });
  });

  test.each([
    ['a mark before what is not UTF-8', '\xef\xbb\xbfcaf\xe9'],
    ['half a UTF-16 unit', '\xff\xfea\0b'],
    ['UTF-32', '\xff\xfe\0\0a\0\0\0'],
    ['control bytes among high ones', '\x01\x02\xff'],
  ])('%s is binary', (_, bytes) => expect(read(raw(bytes)).format).toBe('binary'));

  test('what is not UTF-8 throughout is Windows-1252', () => {
    expect(read(raw('\xc3\xa9 \xc3\xa9 \x80')).text).toMatchObject({
      content: 'Ã© Ã© €',
      encoding: 'windows-1252',
    });
  });

  test.each([
    [raw('<?xml version="1.0" encoding="ISO-8859-15"?><a>\xa4</a>'), '€'],
    [raw("<?xml version='1.0' encoding='windows-1251'?><a>\xe4\xe0</a>"), 'да'],
    [encodeText('<?xml version="1.0" encoding="UTF-16BE"?><a>é</a>', 'utf-16be', false), 'é'],
    [utf8('<?xml version="1.0" encoding="UTF-16"?><a>é</a>'), 'é'],
  ])('XML is read in its encoding (%#)', (bytes, text) => {
    expect(read(bytes).view).toMatchObject({ root: { children: [text] } });
  });
});

describe('JSON', () => {
  test.each([
    ['comments and trailing commas', '{"a": [1,], /* " */ "b": "//",}', { a: [1], b: '//' }],
    ['the last of two keys', '{"a": 1, "a": 2}', { a: 2 }],
    [
      'long integers',
      '[9007199254740991, -9007199254740993]',
      [2 ** 53 - 1, { integer: '-9007199254740993' }],
    ],
    [
      'long digits in a string or a fraction',
      '["a 12345678901234567", 0.50000000000000000]',
      ['a 12345678901234567', 0.5],
    ],
    ['brackets in a comment', `// ${'['.repeat(2000)}\n1`, 1],
  ])('%s', (_, text, value) => expect(read(text, 'a.json').view).toEqual(value));

  test('__proto__ is a key', () => {
    expect(Object.keys(read('{"__proto__": {},}', 'a.json').view!)).toEqual(['__proto__']);
  });

  test('nesting is read up to the limit, and refused past it', () => {
    const nested = (depth: number): ParsedFile => read('['.repeat(depth) + ']'.repeat(depth));
    expect(nested(1000).format).toBe('json');
    expect(nested(1_000_000).viewError).toContain('1000 levels');
  });
});

test('a key file splits at the first =, merges groups and lets the last key win', () => {
  expect(read('top=1\n[A]\n k = \ta=b\\n \n; c\nx=1\n[B]\n[A]\nx=2\nName[de]=[y]').view).toEqual({
    groups: { '': { top: '1' }, A: { k: 'a=b\\n ', x: '2', 'Name[de]': '[y]' }, B: {} },
  });
});

describe('gzip', () => {
  const packed = gzipSync(utf8('one\n'));

  test('reads as the document inside, unpacked once', () => {
    expect(read({ gzip: '<a/>' })).toMatchObject({ format: 'xml', compression: 'gzip' });
    expect(read(gzipSync(packed)).format).toBe('binary');
    expect(lines({ gzip: '' })).toEqual([]);
  });

  test('members follow one another', () => {
    expect(lines(concatBytes([packed, gzipSync(utf8('two\n'))]))).toEqual(['one', 'two']);
  });

  test('members may span the pieces that are fed', () => {
    const texts = [32_740, 32_745, 40_000, 7].map((length) => 'x'.repeat(length));
    const members = texts.map((text) => gzipSync(utf8(`${text}\n`), { level: 0 }));
    expect(lines(concatBytes(members))).toEqual(texts);
  });

  test('one cut short, or with a wrong checksum, has no view', () => {
    for (let length = 3; length < packed.length - 3; length++)
      expect(read(packed.slice(0, length)).view).toBeUndefined();
    expect(read(packed.with(-6, packed.at(-6)! ^ 1)).viewError).toContain('checksum');
  });

  test('a bomb is stopped at the limit', () => {
    expect(() => gzipWrapper.unwrap(gzipSync(new Uint8Array(2 ** 22)), 2 ** 20)).toThrow('more than 1 MiB');
  });

  test('a database inside is not read', () => {
    expect(read(gzipSync(bytesOf({ sqlite: 'create table t(a)' }))).viewError).toContain('not read');
  });
});

describe('zip', () => {
  const entries = (file: TestFile): ZipView['entries'] => (read(file).view as ZipView).entries;

  /** An archive of "ab.txt" and "ok", with an edit at the first entry's record in the directory. */
  function altered(edit: (data: DataView, record: number) => void): Uint8Array {
    const bytes = zipSync({ 'ab.txt': utf8('hello'), ok: utf8('fine') });
    edit(dataView(bytes), dataView(bytes).getUint32(bytes.length - 6, true));
    return bytes;
  }

  test('lists files in order, without folders', () => {
    const found = entries({ zip: { 'b/': '', 'b/c.json': '[]', a: gzipSync(utf8('x')) } });
    expect(found).toMatchObject([
      { name: 'b/c.json', size: 2, sha256: sha256(utf8('[]')), format: 'json', view: [], view_error: null },
      { name: 'a', format: 'binary', view: null, view_error: null },
    ]);
    expect(entries({ zip: {} })).toEqual([]);
  });

  test.each([
    ['checksum', 16, 1],
    ['encrypted', 8, 1],
    ['neither stored nor deflated', 8, 12 << 16],
    ['more than 128 MiB', 24, 2 ** 30],
    ['damaged', 24, 2],
    ['damaged', 42, 7],
  ])('an entry that is not read spoils no other: %s', (reason, field, value) => {
    expect(entries(altered((data, at) => data.setUint32(at + field, value, true)))).toMatchObject([
      { sha256: null, format: null, view: null, view_error: expect.stringContaining(reason) },
      { view: { lines: ['fine'] } },
    ]);
  });

  test.each([
    [0xc3a9, 'é.txt'],
    [0x6182, 'aé.txt'],
    [0x615c, 'a/.txt'],
  ])('names are UTF-8 or else code page 437, with either slash (%#)', (bytes, name) => {
    expect(entries(altered((data, at) => data.setUint16(at + 46, bytes)))[0]!.name).toBe(name);
  });

  test.each([1, 3])('a count of %i for two entries is damage', (count) => {
    const bytes = altered((data) => data.setUint16(data.byteLength - 12, count, true));
    expect(read(bytes).viewError).toContain('damaged');
  });

  test('one cut short has no view', () => {
    const whole = altered(() => undefined);
    for (let length = 4; length < whole.length; length++)
      expect(read(whole.slice(0, length)).view).toBeUndefined();
  });
});
