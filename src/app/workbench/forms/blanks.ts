import { isObject, type Json, type JsonObject } from '../../../engine/base/json-value';
import type { Check } from '../../../engine/task/schema';
import { entriesOf } from './new-check';
import { fieldsOf, type Control, type Entry } from './spec';

function blanksOfValue(control: Control, value: Json | undefined, isRequired: boolean): string[] {
  const own = isRequired ? [control.label] : [];
  if (value === undefined) return own;
  switch (control.input) {
    case 'list':
      return Array.isArray(value) && value.length > 0
        ? value.flatMap((item) => blanksOfValue(control.item, item, true))
        : own;
    case 'map':
      return isObject(value) && Object.keys(value).length > 0
        ? Object.entries(value).flatMap(([name, item]) => [
            ...blanksOfValue(control.name, name, true),
            ...blanksOfValue(control.item, item, true),
          ])
        : own;
    case 'group':
      return isObject(value) ? blanksOfRecord(control.entries, value) : own;
    case 'check':
      return blanksIn(value as Check);
    default:
      return value === '' ? own : [];
  }
}

function blanksOfRecord(entries: readonly Entry[], record: JsonObject): string[] {
  return entries.flatMap((entry) =>
    'source' in entry
      ? []
      : fieldsOf([entry]).flatMap((field) => {
          const value = record[field.key];
          const isRequired = 'cases' in entry ? value !== undefined : !!field.required;
          return blanksOfValue(field, value, isRequired);
        }),
  );
}

/** The labels of the fields that a check needs and that hold nothing yet. */
export function blanksIn(check: Check): string[] {
  return [...new Set(blanksOfRecord(entriesOf(check.kind), check as JsonObject))];
}

/** "Fill in Value and Pointer", or nothing for a check that has no blank. */
export function whatIsMissing(check: Check): string | undefined {
  const blanks = blanksIn(check);
  return blanks.length > 0 ? `Fill in ${new Intl.ListFormat('en-GB').format(blanks)}` : undefined;
}

export function labelOfField(check: Check, key: string): string {
  return (
    fieldsOf(entriesOf(check.kind)).find((field) => field.key === key)?.label ?? key.replaceAll('_', ' ')
  );
}
