import { expect, test } from 'vitest';
import type { Check } from '../task/schema';
import { fill } from './fill';
import type { Binding } from './types';

test.each(['tag', 'type', 'id', 'name', 'value'])(
  'a column named %s in where_from takes parameters',
  (column) => {
    const check = (name: string): Check => ({
      kind: 'row_exists',
      file: 'a.db',
      table: 'items',
      where: {},
      where_from: { [column]: { table: 'tags', where: { name }, column: 'id' } },
    });
    const binding: Binding = new Map([['x', { shown: 'tea', stored: 'tea' }]]);
    expect(fill(check('{x}'), binding)).toEqual(check('tea'));
  },
);
