import type { Json } from './json-value';
import { numberOf } from './number';

const YEAR_FIRST = /^(\d{4})([-/.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:$|[T _]\d|Z$)/;
const [EPOCH_2001, EPOCH_2100] = [978_307_200, 4_102_444_800];

const DAY_MS = 86_400_000;
/** The number that each way of counting days gives to 1 January 1970: spreadsheets', GLib's and the Julian. */
const DAY_COUNTS = [25_569, 719_163, 2_440_588];
const PLAUSIBLE_DAYS = { from: -25_000, to: 47_500 };

/** The day, as YYYY-MM-DD, of a date written year first or of a Unix time in seconds or milliseconds (in UTC). */
export function dayOf(value: Json | undefined): string | undefined {
  const parts = typeof value === 'string' ? YEAR_FIRST.exec(value.trim()) : null;
  if (parts) return `${parts[1]}-${parts[3]}-${parts[4]}`;
  const number = numberOf(value) ?? 0;
  const seconds = [number, number / 1000].find((it) => it >= EPOCH_2001 && it < EPOCH_2100);
  return seconds === undefined ? undefined : new Date(seconds * 1000).toISOString().slice(0, 10);
}

/** Each day that the number can be a count of. */
export function daysCounted(number: number): string[] {
  return DAY_COUNTS.map((count) => Math.floor(number) - count)
    .filter((days) => days > PLAUSIBLE_DAYS.from && days < PLAUSIBLE_DAYS.to && number > 10_000)
    .map((days) => new Date(days * DAY_MS).toISOString().slice(0, 10));
}
