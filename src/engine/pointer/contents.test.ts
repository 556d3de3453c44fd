import { expect, test } from 'vitest';
import { describeContents } from './contents';
import { parseSelector } from './selector';

test('a miss names the values that a selector reaches through a list', () => {
  const said = describeContents([{ p: [{ text: 'a' }] }], parseSelector('[>p/0/text=b]')!);
  expect(said).toBe('the values of >p/0/text there are "a"');
});
