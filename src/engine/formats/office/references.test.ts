import { expect, test } from 'vitest';
import { plainRange } from './references';

test('a range of one cell is that cell, and one of a whole row stays a range', () => {
  expect(['$B$12:$B$12', '$9:$9', '$10:$10'].map(plainRange)).toEqual(['B12', '9:9', '10:10']);
});
