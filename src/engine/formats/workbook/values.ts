import type { CellContent } from './model';
import type { Temporal } from './number-format';

const DAY_MS = 86_400_000;
const LAST_SERIAL = 2_958_466;
const VOLATILE = /\b(NOW|TODAY|RAND|RANDBETWEEN|RANDARRAY)\(/;

export type Epoch = 1900 | 1904;

/** Spreadsheets keep 15 digits; Excel writes 17, the last two of them noise. */
export function numberValue(number: number, kind?: Temporal, epoch: Epoch = 1900): CellContent {
  if (!kind || !(number >= 0 && number < LAST_SERIAL)) {
    return { value: Number.isInteger(number) ? number + 0 : Number(number.toPrecision(15)) };
  }
  const seconds = Math.round(number * DAY_MS) / 1000;
  if (kind === 'time') return timeValue(seconds);
  // The 1900 system counts a 29 February 1900 that never was.
  const start = epoch === 1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, number < 60 ? 31 : 30);
  return dateValue(new Date(start + Math.round(seconds * 1000)).toISOString());
}

export function dateValue(iso: string): CellContent {
  return {
    value: iso
      .replace(/(\.\d{1,3})\d*Z?$|Z$/, (_, part = '') => fraction(Number(part)))
      .replace(/T00:00:00$/, ''),
    type: 'date',
  };
}

export function timeValue(seconds: number): CellContent {
  const exact = Math.round(Math.abs(seconds) * 1000) / 1000;
  const total = Math.floor(exact);
  const parts = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  return {
    value:
      (seconds < 0 ? '-' : '') +
      parts.map((it) => String(it).padStart(2, '0')).join(':') +
      fraction(exact - total),
    type: 'time',
  };
}

/** `formula` is in its normal spelling, without `=`. */
export function withFormula(result: CellContent, formula: string): CellContent {
  // LibreOffice stores a typed TRUE as a formula.
  if (formula === 'TRUE' || formula === 'FALSE') return { value: formula === 'TRUE' };
  const isKept = !VOLATILE.test(formula) && result.value !== '';
  return { ...(isKept && result), formula: `=${formula}` };
}

/** `.4`, or nothing for a whole second. */
function fraction(ofSecond: number): string {
  return ofSecond
    .toFixed(3)
    .slice(1)
    .replace(/\.?0+$/, '');
}

/** A cell's value as formulas see it: a date or a time is its number of days. */
export function plainValue({ value, type }: CellContent): CellContent['value'] {
  if (typeof value !== 'string') return value;
  if (type === 'date') {
    const days = (Date.parse(value.includes('T') ? `${value}Z` : value) - Date.UTC(1899, 11, 30)) / DAY_MS;
    return days < 61 ? days - 1 : days;
  }
  if (type !== 'time') return value;
  const seconds = value.split(':').reduce((sum, part) => sum * 60 + Math.abs(Number(part)), 0);
  return ((value.startsWith('-') ? -1000 : 1000) * seconds) / DAY_MS;
}
