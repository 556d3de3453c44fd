import { isPointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
import { isLongInteger } from '../base/number';
import { parseRange } from './cell-range';
import type { BulkField } from './file-checks';
import type { Check, CheckOf } from './schema';

/** Why a check that fits the schema still cannot be graded on any home. */
export function checkFault(check: Check): string | undefined {
  if ('file' in check && !isHomePath(check.file)) return `"${check.file}" is not a path inside the home`;
  const malformed = pointersOf(check).find((it) => !isPointer(it));
  if (malformed !== undefined) return `its pointer ${malformed} must start with /, with ~ written ~0`;
  if ('matching' in check && check.matching !== undefined && !parseSelector(check.matching)) {
    return `its matching, ${check.matching}, is not a selector`;
  }
  if ('lens' in check && check.lens && check.reader) return 'it takes a lens or a reader, not both';
  switch (check.kind) {
    case 'line_count':
      return exactlyOne(check, 'exact', 'contains') ?? exactlyOne(check, 'equals', 'at_least', 'at_most');
    case 'member_count':
    case 'row_count':
      return exactlyOne(check, 'equals', 'at_least', 'at_most');
    case 'value_equals':
      return exactlyOne(check, 'value', 'value_from') ?? matchFault(check);
    case 'value_compare':
      return atLeastOne(check, 'at_least', 'at_most', 'than_seed');
    case 'encoding':
      return atLeastOne(check, 'encoding', 'bom', 'line_ends');
    case 'order':
      return orderFault(check);
    case 'bulk':
      return bulkFault(check);
    case 'answer':
      return exactlyOne(check, 'value', 'value_from', 'count_from') ?? answerFault(check);
    case 'any_of':
      return check.options.flat().map(checkFault).find(Boolean);
    default:
      return undefined;
  }
}

function pointersOf(check: Check): string[] {
  if (check.kind === 'answer') return [(check.value_from ?? check.count_from)?.pointer ?? ''];
  const places = check.kind === 'rest_unchanged' || check.kind === 'as_recorded' ? check : undefined;
  return [
    'pointer' in check ? check.pointer : undefined,
    'value_from' in check ? check.value_from : undefined,
    ...Object.values(('selector_from' in check && check.selector_from) || {}),
    ...[...(places?.except ?? []), ...(places?.watch ?? [])].map((place) => place.pointer),
  ].filter((it) => it !== undefined);
}

export function isHomePath(path: string): boolean {
  return (
    !path.includes('\0') && path.split('/').every((name) => name !== '' && name !== '.' && name !== '..')
  );
}

function given<T>(check: T, fields: (keyof T)[]): number {
  return fields.filter((field) => check[field] !== undefined).length;
}

function exactlyOne<T>(check: T, ...fields: (keyof T & string)[]): string | undefined {
  return given(check, fields) === 1 ? undefined : `it needs exactly one of ${fields.join(', ')}`;
}

function atLeastOne<T>(check: T, ...fields: (keyof T & string)[]): string | undefined {
  return given(check, fields) > 0 ? undefined : `it needs one of ${fields.join(', ')}`;
}

function matchFault({ value, tolerance, match }: Omit<BulkField, 'pointer'>): string | undefined {
  if (value === undefined) return undefined;
  if (tolerance !== undefined && typeof value !== 'number' && !isLongInteger(value))
    return 'with a tolerance, its value must be a number';
  if (match === 'day' && !/^\d{4}-\d\d-\d\d$/.test(String(value))) return 'a day is written YYYY-MM-DD';
  if (match === 'items' && typeof value !== 'string') return 'its items are one text, such as "a; b"';
  return undefined;
}

function orderFault(check: CheckOf<'order'>): string | undefined {
  const stray = check.members?.find((member) => !parseSelector(member));
  if (stray !== undefined) return `its member ${stray} is not a selector`;
  if (check.members && check.pointer === undefined) return 'its members need a pointer to their list';
  if (check.lines && (check.pointer !== undefined || check.lens)) return 'its lines take no pointer or lens';
  return exactlyOne(check, 'lines', 'members');
}

function bulkFault(check: CheckOf<'bulk'>): string | undefined {
  if (check.range !== undefined && !parseRange(check.range))
    return `${check.range} is not a range such as B2:B500`;
  if (check.range !== undefined && check.matching !== undefined)
    return 'it takes a range or matching, not both';
  const faults = check.fields.map((field) =>
    isPointer(field.pointer)
      ? (exactlyOne(field, 'value', 'values') ?? matchFault(field))
      : `its field ${field.pointer} must start with /`,
  );
  return faults.find(Boolean);
}

function answerFault({ type, value, choices, count_from }: CheckOf<'answer'>): string | undefined {
  if (count_from && type !== 'number') return 'a count is of the type number';
  if (count_from?.matching !== undefined && !parseSelector(count_from.matching))
    return `its matching, ${count_from.matching}, is not a selector`;
  const isOffered =
    value === undefined || choices?.some((it) => it.toLowerCase() === String(value).toLowerCase());
  return choices && !isOffered ? 'its value is not one of its choices' : undefined;
}
