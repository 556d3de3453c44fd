import { isColourFamily } from '../base/colour';
import { isLongInteger } from '../base/number';
import type { BulkField } from './bulk/schema';

function given<T>(check: T, fields: (keyof T)[]): number {
  return fields.filter((field) => check[field] !== undefined).length;
}

export function exactlyOne<T>(check: T, ...fields: (keyof T & string)[]): string | undefined {
  return given(check, fields) === 1 ? undefined : `it needs exactly one of ${fields.join(', ')}`;
}

export function atLeastOne<T>(check: T, ...fields: (keyof T & string)[]): string | undefined {
  return given(check, fields) > 0 ? undefined : `it needs one of ${fields.join(', ')}`;
}

export function matchFault({ value, tolerance, match }: Omit<BulkField, 'pointer'>): string | undefined {
  if (value === undefined) return undefined;
  if (tolerance !== undefined && typeof value !== 'number' && !isLongInteger(value))
    return 'with a tolerance, its value must be a number';
  if (match === 'day' && !/^\d{4}-\d\d-\d\d$/.test(String(value))) return 'a day is written YYYY-MM-DD';
  if (match === 'colour' && !isColourFamily(String(value)))
    return 'its colour is in words, such as "dark green"';
  if (match === 'items' && typeof value !== 'string') return 'its items are one text, such as "a; b"';
  return undefined;
}
