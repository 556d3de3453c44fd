import { describe, expect, it } from 'vitest';
import type { Check } from '../../engine/task/schema';
import { joinCards, splitCards, withFreeId, type Card } from './cards';
import { mergeDraft } from './redraft';

const value = (id: string, wanted: string): Check => ({
  id,
  kind: 'value_equals',
  file: 'a.json',
  pointer: `/${id}`,
  value: wanted,
});
const rest = (...pointers: string[]): Check => ({
  id: 'rest',
  kind: 'rest_unchanged',
  except: pointers.map((pointer) => ({ file: 'a.json', pointer })),
});
const on = (...checks: Check[]): Card[] => checks.map((check) => ({ check, on: true }));

describe('a newer draft', () => {
  const [a, b, c] = [value('a', '1'), value('b', '2'), value('c', '3')];

  it('replaces what the author left alone', () => {
    expect(mergeDraft(on(a, b), [a, b], [a, c])).toEqual(on(a, c));
  });

  it('keeps an edited check, and does not bring its own version back', () => {
    expect(mergeDraft(on(value('a', 'mine'), b), [a, b], [value('a', 'new'), b])).toEqual(
      on(value('a', 'mine'), b),
    );
  });

  it('keeps an added check, a deletion and a switched-off card', () => {
    const cards = [{ check: b, on: false }, ...on(c)];
    expect(mergeDraft(cards, [a, b], [a, b])).toEqual(cards);
  });

  it('merges free places one by one', () => {
    const merged = mergeDraft(
      on(rest('/old', '/mine')),
      [rest('/old', '/demanded')],
      [rest('/demanded', '/new')],
    );
    expect(merged).toEqual(on(rest('/mine', '/new')));
  });

  it('puts new checks before the guard of the rest', () => {
    expect(mergeDraft(on(a, rest()), [a, rest()], [a, b, rest()])).toEqual(on(a, b, rest()));
  });
});

describe('cards', () => {
  it('keep their places while switched off', () => {
    const cards = ['a', 'b', 'c', 'd'].map((id, index) => ({ check: value(id, ''), on: index === 1 }));
    const { checks, off } = splitCards(cards);
    expect(checks).toEqual([value('b', '')]);
    expect(joinCards(checks, off)).toEqual(cards);
  });

  it('never share an id', () => {
    const cards = on(value('a', ''), value('a-2', ''), { kind: 'file_present', file: 'x' });
    expect(withFreeId(value('a', ''), cards).id).toBe('a-3');
    expect(withFreeId(value('check-3', ''), cards).id).toBe('check-2');
  });
});
