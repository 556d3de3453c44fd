import { describe, expect, it } from 'vitest';
import { filesOfFolder, testToolkit } from '../../testing';
import { utf8 } from '../../base/bytes';
import { sameBytes } from '../../base/home';
import { LimitError } from '../../base/limits';
import { parseFile } from '../parse-file';

const { 'trees.xml': plain, ...wrapped } = filesOfFolder('fixtures/wrappers');

describe.each(Object.entries(wrapped))('%s', (name, bytes) => {
  it('reads as the document inside', () => {
    const file = parseFile(name, bytes, testToolkit());
    expect(file.viewError).toBeNull();
    expect(file.format).toBe('xml');
    expect(sameBytes(file.bytes, plain!)).toBe(true);
  });

  it('has no view when it is cut short', () => {
    for (const length of [bytes.length >> 1, bytes.length - 5]) {
      expect(parseFile(name, bytes.subarray(0, length), testToolkit()).view).toBeUndefined();
    }
  });

  // fzstd does not verify a frame's checksum.
  it.skipIf(name.endsWith('.zst'))('has no view when a bit of it is flipped', () => {
    for (let at = 100; at < bytes.length - 100; at += 97) {
      const damaged = bytes.map((byte, index) => (index === at ? byte ^ 4 : byte));
      const file = parseFile(name, damaged, testToolkit());
      expect(file.view === undefined || sameBytes(file.bytes, plain!), `byte ${at}`).toBe(true);
    }
  });

  it('stops at the size limit', () => {
    const wrapper = testToolkit().wrappers.find((it) => it.matches(bytes))!;
    expect(() => wrapper.unwrap(bytes, 1000)).toThrow(LimitError);
  });
});

it.each(['x^2 + y^2 = 1\n', 'BZh9 is how bzip2 begins\n', 'f = x^2 + 1\n'])(
  'leaves the text %j alone',
  (text) => {
    expect(parseFile('notes.txt', utf8(text), testToolkit()).format).toBe('text');
  },
);
