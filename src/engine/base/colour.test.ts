import { expect, it } from 'vitest';
import { coloursNamedIn, isOfFamily } from './colour';

it.each([
  ['red', ['#ff0000', '#ffc7ce', '#8d281e'], ['#ff8000', '#800080', '#808080']],
  ['dark green', ['#127622', '#006400', '#224b12'], ['#81d41a', '#000000', '#003366']],
  ['light blue', ['#cce5ff', '#729fcf', '#dee6ef'], ['#000080', '#ffffff']],
  ['grey', ['#dddddd', '#666666'], ['#ffffff', '#000000', '#cce5ff']],
  ['navy', ['#000080', '#1f3864'], ['#cce5ff']],
])('%s', (family, shades, others) => {
  expect([...shades, ...others].filter((it) => isOfFamily(it, family))).toEqual(shades);
});

it('finds colours in a sentence', () => {
  expect(coloursNamedIn('Dark green titles on pale yellow, reduced.')).toEqual([
    'dark green',
    'light yellow',
  ]);
});
