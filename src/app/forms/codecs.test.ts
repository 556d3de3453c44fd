import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Json } from '../../engine/base/json-value';
import { COMMAND, pairLines, VALUE, VALUE_LINES } from './codecs';

const SEEDED = { seed: 1, numRuns: 300 };

describe('a command line', () => {
  test('splits as a shell does', () => {
    expect(COMMAND.parse(`sh -c 'cat "$1" | wc' "a \\"b\\"" c\\ d '' x'y'z {file}`)).toEqual([
      'sh',
      '-c',
      'cat "$1" | wc',
      'a "b"',
      'c d',
      '',
      'xyz',
      '{file}',
    ]);
  });

  test('reads back whatever it prints', () => {
    const words = fc.array(fc.string({ unit: fc.constantFrom(...`a '"\\\n|;$é{}`) }));
    fc.assert(
      fc.property(words, (argv) => void expect(COMMAND.parse(COMMAND.print(argv))).toEqual(argv)),
      SEEDED,
    );
  });

  test('refuses what only a shell would understand', () => {
    expect(() => COMMAND.parse('cat {file} | wc')).toThrow('put | in quotes');
    expect(() => COMMAND.parse(`echo 'a`)).toThrow('not closed');
  });
});

describe('values', () => {
  test('keep their types through a list of lines', () => {
    const values: Json[] = ['milk', '12', 12, true, 'true', ' padded ', 'two\nlines', '', null];
    expect(VALUE_LINES.parse(VALUE_LINES.print(values))).toEqual(values);
  });

  test('pair up at the first spaced equals sign', () => {
    expect(pairLines(VALUE).parse('a=b = [x=1]\n\non=true')).toEqual({ 'a=b': '[x=1]', on: true });
  });
});
