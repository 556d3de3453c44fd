import { expect, it } from 'vitest';
import { runsOf, textStyle } from './formatting';

it('formats the occurrence that a span names', () => {
  const span = { text: 'to', occurrence: 2, bold: true };
  expect(runsOf({ text: 'to be or not to be', spans: [span] })).toEqual([
    { text: 'to be or not ' },
    { text: 'to', format: span },
    { text: ' be' },
  ]);
});

it('lets nothing but a colour or a number from a document into a style', () => {
  const size = '1px);background:url(x' as unknown as number;
  expect(textStyle({ color: 'red;background:url(x)', highlight: '#ffff00', size })).toBe(
    'background-color:#ffff00',
  );
});
