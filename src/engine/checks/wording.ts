import { baseName } from '../base/home';
import { own, type Json } from '../base/json-value';
import { singular } from '../base/names';
import { shown } from '../base/shown';
import { parsePointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import { describeMember, describePlace, quoted } from '../pointer/words';
import type { BulkField } from './bulk/schema';

type Bounds = { equals?: number; at_least?: number; at_most?: number };

const LISTED = 4;

/** "In todo.txt, " and the claim. */
export function inFileSentence(check: { file: string; ignore_case?: boolean }, claim: string): string {
  return `In ${baseName(check.file)}, ${claim}${check.ignore_case ? ', in any case' : ''}`;
}

export function said(value: Json | undefined): string {
  return typeof value === 'string' ? quoted(value) : shown(value, 80);
}

export function list(items: readonly string[], joiner = 'and'): string {
  const listed =
    items.length > LISTED + 1 ? [...items.slice(0, LISTED), `${items.length - LISTED} more`] : items;
  return listed.length > 1
    ? `${listed.slice(0, -1).join(', ')} ${joiner} ${listed.at(-1)}`
    : (listed[0] ?? '');
}

export function describeBounds({ equals, at_least, at_most }: Bounds): string {
  if (equals !== undefined) return `${equals}`;
  const bounds = [
    at_least !== undefined && `at least ${at_least}`,
    at_most !== undefined && `at most ${at_most}`,
  ];
  return bounds.filter(Boolean).join(' and ');
}

export function describeMatch({ pointer, value, values, tolerance, match }: BulkField): string {
  if (values) return `is, in turn, ${list(values.map(said))}`;
  if (match === 'day') return `is on ${String(value)}`;
  if (match === 'contains')
    return value === '' || (value === '=' && pointer.endsWith('/formula'))
      ? 'is there'
      : `holds ${said(value)}`;
  if (match === 'colour') return `is a shade of ${String(value)}`;
  if (match === 'items') return `lists ${said(value)}, in any order`;
  if (match === 'properties') return `has ${said(value)}`;
  return `is ${said(value)}${tolerance && tolerance > 1e-6 ? ` (within ${tolerance})` : ''}`;
}

export function selectorWords(
  selector: string,
  listPointer: string,
  from: Record<string, string> = {},
): string {
  const conditions = parseSelector(selector) ?? [];
  const bound = conditions.length === 1 ? own(from, conditions[0]!.value.slice(1)) : undefined;
  if (bound !== undefined) return `the ${describePlace(bound)}`;
  const inXml = listPointer.endsWith('/children') && conditions.some(({ key }) => key === 'name');
  return describeMember(conditions, inXml ? '' : singular(parsePointer(listPointer).at(-1) ?? ''), inXml);
}

export function membersOf(pointer: string, matching: string | undefined): string {
  const place = describePlace(pointer);
  if (matching === undefined)
    return pointer.endsWith('/children') || !pointer ? `members of ${place}` : place;
  return `${selectorWords(matching, pointer)} members of ${place}`;
}
