import { exactlyOne } from '../checks/faults';
import { kindOf } from '../checks/kind-of';
import { isPointer } from '../pointer/pointer';
import { parseSelector } from '../pointer/selector';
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
    case 'answer':
      return exactlyOne(check, 'value', 'value_from', 'count_from') ?? answerFault(check);
    case 'any_of':
      return check.options.flat().map(checkFault).find(Boolean);
    case 'screen_judge':
      return undefined;
    default:
      return kindOf(check).fault?.(check);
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

function answerFault({ type, value, choices, count_from }: CheckOf<'answer'>): string | undefined {
  if (count_from && type !== 'number') return 'a count is of the type number';
  if (count_from?.matching !== undefined && !parseSelector(count_from.matching))
    return `its matching, ${count_from.matching}, is not a selector`;
  const isOffered =
    value === undefined || choices?.some((it) => it.toLowerCase() === String(value).toLowerCase());
  return choices && !isOffered ? 'its value is not one of its choices' : undefined;
}
