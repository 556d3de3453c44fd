import { isObject, type Json } from './json-value';

const NUMERAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** How a view holds an integer that a double may alter. */
export function isLongInteger(value: Json | undefined): value is { integer: string } {
  if (!isObject(value) || typeof value.integer !== 'string') return false;
  return /^-?\d{16,}$/.test(value.integer) && Object.keys(value).length === 1;
}

/** An integer's exact value, however it is held. */
export function integerOf(value: Json | undefined): bigint | undefined {
  // A double counts as the digits that JSON writes for it.
  const digits = isLongInteger(value) ? value.integer : typeof value === 'object' ? '' : `${value}`.trim();
  return /^-?\d{1,400}$/.test(digits) ? BigInt(digits) : undefined;
}

/** Text counts too when it spells a decimal, since XML and key files hold nothing but text. */
export function numberOf(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (isLongInteger(value)) return numberOf(value.integer);
  if (typeof value !== 'string') return undefined;
  const trimmed = value.trim();
  const number = NUMERAL.test(trimmed) ? Number(trimmed) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** 1.1 is within 0.1 of 1, though their doubles differ by a little more. */
export function withinTolerance(found: number, wanted: number, tolerance: number): boolean {
  const rounding = tolerance === 0 ? 0 : Number.EPSILON * Math.max(Math.abs(found), Math.abs(wanted));
  return Math.abs(found - wanted) <= tolerance + Math.min(rounding, tolerance / 1000);
}
