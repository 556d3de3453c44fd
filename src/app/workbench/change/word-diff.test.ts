import { expect, it } from 'vitest';
import { withoutFarContext, wordPieces, type Piece } from './word-diff';

const marked = (pieces: Piece[]): string =>
  pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');

it.each([
  ['buy oat milk', 'buy soy milk', 'buy [oat] milk', 'buy [soy] milk'],
  ['Opening Hours', 'Shift Times', '[Opening Hours]', '[Shift Times]'],
  ['42.10', '24.10', '[42.10]', '[24.10]'],
  ['', 'new', '', '[new]'],
])('marks what differs between "%s" and "%s"', (before, after, old, now) => {
  const pieces = wordPieces(before, after);
  expect([marked(pieces.before), marked(pieces.after)]).toEqual([old, now]);
});

it('keeps a difference in sight in a long text', () => {
  const filler = 'word '.repeat(100);
  const { after } = wordPieces(`${filler}old ${filler}`, `${filler}new ${filler}`);
  expect(marked(withoutFarContext(after, 12))).toBe('… word word [new] word word …');
});
