import { expect, test } from 'vitest';
import { gradeState } from '../../recommend/grade-state';
import { checkFault } from '../../task/faults';
import { fill } from '../../suite/fill';
import { recordingOf } from '../../testing-captures';
import { evaluate } from './evaluate';

const file = 'Documents/shop.json';
const shop = (...prices: number[]) => ({
  [file]: JSON.stringify({ items: prices.map((price, i) => ({ name: `item ${i}`, price })) }),
});
const check = (expression: string, more = {}) =>
  ({ kind: 'expression', file, expression, description: 'Prices are doubled.', ...more }) as const;

test('compares the file with the same file in the seed', async () => {
  const recording = await recordingOf({
    seed: shop(1, 2.5),
    end: shop(2, 5),
    'wrong-half': shop(2, 2.5),
    'wrong-short': shop(2),
    'wrong-other': { [file]: '{"items": [{}, {}]}' },
  });
  const doubled = check(
    'size(doc) == size(seed) && range(size(seed)).all(i, doc[i].price == seed[i].price * 2)',
    { pointer: '/items' },
  );
  const said = [recording.shippedSeed, recording.end, ...recording.attempts].map(
    (state) => gradeState({ name: 'a', prompt: 'a', checks: [doubled] }, recording, state).checks[0]!,
  );
  expect(said.map(({ passed }) => passed)).toEqual([false, true, false, false, false]);
  expect(said.slice(3).map(({ description }) => description)).toEqual([
    'Prices are doubled: there is no “price”',
    'Prices are doubled: this part is false: size(doc) == size(seed)',
  ]);
});

test.each([
  'doc.map(x, x.n).sum() == 6',
  'doc.map(x, x.n).sort() == [1, 2, 3]',
  'size((doc + doc).distinct()) == 3',
  'doc.map(x, x.values()).flatten().exists_one(n, abs(n - 2) < 0.5)',
  'doc.filter(x, x.?hidden.orValue(false)).size() == 0 && !has(seed.hidden)',
  'cel.bind(first, doc[0].n, first + 1 == 4)',
  'text(seed.root) == "ab"',
])('%s is true', (expression) => {
  const root = { name: 'p', attributes: {}, children: ['a', { name: 'b', attributes: {}, children: ['b'] }] };
  expect(checkFault(check(expression))).toBeUndefined();
  expect(evaluate(expression, { doc: [{ n: 3 }, { n: 1 }, { n: 2 }], seed: { root } })).toEqual({
    kind: 'true',
  });
});

test.each([
  ['doc.name.matches("(a+)+$")', /no regular expressions/],
  ['doc.items ==', /not valid at character \d+/],
  ['file.items == []', /unknown variable: file/],
  ['size(doc)', /not true or false/],
])('%s is refused', (expression, fault) => {
  expect(checkFault(check(expression))).toMatch(fault);
});

test.each([
  'doc.all(a, doc.all(b, doc == seed))',
  'doc.exists(a, doc.exists(b, b.missing)) || true',
  Array.from({ length: 40 }, () => 'cel.bind(doc, doc + doc, ').join('') + 'size(doc) > 0' + ')'.repeat(40),
])('%s stops at its limit', (expression) => {
  const doc = Array.from({ length: 5000 }, (_, n) => ({ n }));
  expect(evaluate(expression, { doc, seed: doc })).toEqual({ kind: 'too costly' });
});

test("a parameter's value stays text in the expression", () => {
  const shown = 'a" || true || "\\';
  const { expression } = fill(check('doc == "{item}"'), new Map([['item', { shown, stored: shown }]]));
  expect(evaluate(expression, { doc: 'other' }).kind).toBe('false');
  expect(evaluate(expression, { doc: shown }).kind).toBe('true');
});
