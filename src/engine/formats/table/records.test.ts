import { expect, test } from 'vitest';
import { readRecords } from './records';

test('a last line of spaces is no row, and an empty line between rows is one', () => {
  expect(readRecords('a,b\n\n1,2\n   \n', ',').records).toEqual([['a', 'b'], [], ['1', '2']]);
});
