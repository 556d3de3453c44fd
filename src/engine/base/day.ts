import type { Json } from './json-value';
import { numberOf } from './number';

const YEAR_FIRST = /^(\d{4})([-/.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:$|[T _]\d|Z$)/;
const [EPOCH_2001, EPOCH_2100] = [978_307_200, 4_102_444_800];

/** The day, as YYYY-MM-DD, of a date written year first or of a Unix time in seconds or milliseconds (in UTC). */
export function dayOf(value: Json | undefined): string | undefined {
  const parts = typeof value === 'string' ? YEAR_FIRST.exec(value.trim()) : null;
  if (parts) return `${parts[1]}-${parts[3]}-${parts[4]}`;
  const number = numberOf(value) ?? 0;
  const seconds = [number, number / 1000].find((it) => it >= EPOCH_2001 && it < EPOCH_2100);
  return seconds === undefined ? undefined : new Date(seconds * 1000).toISOString().slice(0, 10);
}
