import { describe, expect, it } from 'vitest';
import { checkSchema, type Check } from '../../../engine/task/schema';
import { sentenceOf } from '../task/sentence';
import { whatIsMissing } from './blanks';
import { KINDS } from './kinds';
import { asKind, entriesOf, newCheck } from './new-check';
import { fieldsOf } from './spec';

const [singles, anyOf] = checkSchema.options;
const SHAPES = [...singles.options, anyOf].map(({ shape }) => [shape.kind.value, shape] as const);
const kinds = Object.keys(KINDS) as Check['kind'][];

describe.each(SHAPES)('the form of %s', (kind, shape) => {
  const fields = fieldsOf(entriesOf(kind));

  it('has the schema’s fields and no other', () => {
    const keys = ['kind', 'id', 'goal', 'guard', ...fields.map(({ key }) => key)];
    expect(keys.toSorted()).toEqual(Object.keys(shape).toSorted());
  });

  it('offers every value of each fixed list', () => {
    for (const field of fields) {
      if (field.input !== 'select') continue;
      const schema = shape[field.key];
      const inner = schema.unwrap?.() ?? schema;
      const allowed = inner.options ?? [...(inner.values ?? [true, false])];
      expect(field.options.flatMap(([value]) => value ?? []).toSorted()).toEqual(allowed.toSorted());
    }
  });

  it('reads as a sentence when new, and after a change to any other kind', () => {
    const check = newCheck(kind, { file: 'a.txt' });
    for (const other of kinds) {
      const changed = asKind(check, other, { file: 'a.txt' });
      expect(changed.kind).toBe(other);
      expect(whatIsMissing(changed) ?? sentenceOf(changed)).not.toMatch(/undefined|no the |“”|^$/);
    }
  });
});

describe('a change of kind', () => {
  const check: Check = {
    id: 'title',
    kind: 'value_equals',
    file: 'a.odt',
    lens: 'document',
    pointer: '/x',
    value: 'Hi',
    tolerance: 1,
  };

  it('keeps the fields that both kinds have', () => {
    expect(asKind(check, 'text_contains', {})).toEqual({
      ...check,
      kind: 'text_contains',
      tolerance: undefined,
    });
  });

  it('keeps one of the fields that exclude each other', () => {
    const count: Check = { kind: 'member_count', file: 'a', pointer: '', at_least: 3 };
    expect(asKind(count, 'line_count', {})).toEqual({
      kind: 'line_count',
      file: 'a',
      exact: '',
      at_least: 3,
    });
  });

  it('goes into alternatives and back', () => {
    expect(asKind(asKind(check, 'any_of', {}), 'value_equals', {})).toEqual(check);
  });
});
