import { isObject, type Json } from './json-value';

const NUMERAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;

/** A number, or a string that is a decimal numeral. */
export function numberOf(value: Json | undefined): number | undefined {
  if (typeof value === 'number') return value;
  if (isObject(value) && typeof value.integer === 'string') return numberOf(value.integer);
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
