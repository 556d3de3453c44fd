import { escapeRegExp, SHIPPED_HOME } from '../capture/scrub';
import type { BulkField } from './schemas';
import { isOfFamily } from '../base/colour';
import { dayOf } from '../base/day';
import { itemsOf, separatorOf } from '../base/items';
import { isObject, jsonEqual, own, type Json } from '../base/json-value';
import { integerOf, isLongInteger, numberOf, withinTolerance } from '../base/number';
import { parseProperties } from '../base/properties';
import { textOrValue } from '../formats/xml/tree';
import type { GradeInput } from './types';

export type Matching = Pick<BulkField, 'tolerance' | 'ignore_case' | 'match'>;
export type Canonical = (text: string) => string;

/** Gives every spelling of the home one form, and folds case when asked. */
export function canonicalFor(
  { homeSpellings = [] }: Pick<GradeInput, 'homeSpellings'>,
  ignoreCase = false,
): Canonical {
  const homes = [...new Set(homeSpellings.flatMap((home) => [home, encodeURI(home)]))]
    .map((home) => home.replace(/\/+$/, ''))
    .filter((home) => home !== '' && home !== SHIPPED_HOME)
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp);
  const anyHome = homes.length > 0 && new RegExp(`(?<![\\w.-])(?:${homes.join('|')})(?![\\w-]|\\.\\w)`, 'g');
  return (text) => {
    const spelled = anyHome && text.includes('/') ? text.replace(anyHome, SHIPPED_HOME) : text;
    return ignoreCase ? spelled.toUpperCase().toLowerCase() : spelled;
  };
}

/** An XML element counts as its whole text. */
export function numberIn(value: Json): number | undefined {
  return numberOf(textOrValue(value));
}

export function valueMatches(found: Json, wanted: Json, how: Matching, canonical: Canonical): boolean {
  if (how.tolerance !== undefined) return isNear(found, wanted, how.tolerance);
  if (how.match === 'day') {
    const day = dayOf(textOrValue(found));
    return day !== undefined && day === dayOf(wanted);
  }
  if (how.match === 'contains') {
    const text = textOrValue(found);
    return (
      typeof text === 'string' && typeof wanted === 'string' && canonical(text).includes(canonical(wanted))
    );
  }
  if (how.match === 'colour') return isOfFamily(String(textOrValue(found)), String(wanted));
  if (how.match === 'properties') return hasProperties(found, wanted, canonical);
  if (how.match === 'items') return hasSameItems(textOrValue(found), wanted, canonical);
  return equalAs(found, wanted, canonical);
}

function hasSameItems(found: Json, wanted: Json, canonical: Canonical): boolean {
  if (typeof found !== 'string' || typeof wanted !== 'string') return false;
  const sorted = (list: string): string[] => itemsOf(canonical(list), separatorOf(wanted)).sort();
  return jsonEqual(sorted(found), sorted(wanted));
}

function isNear(found: Json, wanted: Json, tolerance: number): boolean {
  const [number, target] = [numberIn(found), numberIn(wanted)];
  if (number === undefined || target === undefined) return false;
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER) {
    const [a, b] = [integerOf(textOrValue(found)), integerOf(wanted)];
    if (a !== undefined && b !== undefined) return Math.abs(Number(a - b)) <= tolerance;
  }
  return withinTolerance(number, target, tolerance);
}

function hasProperties(found: Json, wanted: Json, canonical: Canonical): boolean {
  const held = typeof found === 'string' && parseProperties(found);
  const demanded = typeof wanted === 'string' ? parseProperties(wanted) : wanted;
  if (!held || !isObject(demanded) || Object.keys(demanded).length === 0) return false;
  return Object.entries(demanded).every(([name, value]) =>
    equalAs(own(held, name) ?? null, value, canonical),
  );
}

/** JSON equality, with strings compared in their canonical form. */
export function equalAs(a: Json | undefined, b: Json | undefined, canonical: Canonical): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b || canonical(a) === canonical(b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((member, i) => equalAs(member, b[i], canonical));
  }
  if (typeof a === 'number' ? isLongInteger(b) : typeof b === 'number' && isLongInteger(a)) {
    return integerOf(a) !== undefined && integerOf(a) === integerOf(b);
  }
  if (!isObject(a) || !isObject(b)) return jsonEqual(a, b);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => equalAs(a[key], own(b, key), canonical))
  );
}
