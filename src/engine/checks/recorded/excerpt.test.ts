import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeCheck } from '../../grade/grade';
import { viewsOf } from '../../testing';
import { excerptOf, passesByExcerpt } from './excerpt';

type Item = { name: string; price: number };

const WRITERS: Record<string, (items: Item[]) => string> = {
  'a.xml': (items) => `<r>${items.map((it) => `<item name="${it.name}" price="${it.price}"/>`).join('')}</r>`,
  'a.json': (items) => JSON.stringify(Object.fromEntries(items.map((it) => [it.name, it]))),
  'a.txt': (items) => items.map((it) => `${it.name} costs ${it.price}`).join('\n'),
};
const seed = Array.from({ length: 1500 }, (_, i) => ({
  name: `Item number ${i} of the long list`,
  price: i,
}));
const end = seed.with(700, { ...seed[700]!, price: -1 });
const at = fc.nat(seed.length - 2);
const variation = fc.oneof(
  at.map((i) => end.with(i, { ...end[i]!, price: 0.5 })),
  at.map((i) => end.toSpliced(i, 1)),
  at.map((i) => end.toSpliced(i, 0, { name: 'New', price: 1 })),
  at.map((i) => end.with(i, end[i + 1]!).with(i + 1, end[i]!)),
  fc.tuple(at, at).map(([from, to]) => end.toSpliced(from, 1).toSpliced(to, 0, end[from]!)),
);

test.each(Object.keys(WRITERS))(
  'an excerpt of %s accepts the end, and nothing that the whole comparison rejects',
  (file) => {
    const views = (items: Item[]) => viewsOf({ [file]: WRITERS[file]!(items) });
    const whole = { seed: views(seed), end: views(end), documents: [file] };
    const excerpt = excerptOf(whole, file, undefined)!;
    const reference = { ...whole, excerpts: { [file]: excerpt } };
    expect(
      passesByExcerpt(file, 'damage', { kind: 'rest_unchanged' }, { views: views(end), reference }),
    ).toBe(true);
    fc.assert(
      fc.property(variation, (items) => {
        for (const check of [{ kind: 'rest_unchanged' }, { kind: 'as_recorded', file }] as const) {
          const [quick, full] = [reference, whole].map(
            (it) => gradeCheck(check, { views: views(items), reference: it }).passed,
          );
          expect(quick).toBe(full);
        }
      }),
      { seed: 18, numRuns: 15, examples: [[seed], [end.with(700, { ...seed[700]!, price: 3 })]] },
    );
  },
);
