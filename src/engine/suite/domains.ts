import type { HomeViews } from '../capture/types';
import { Stop } from '../checks/outcome';
import { linesOf, Source } from '../checks/source';
import { listOf } from '../checks/values/grade';
import { printPointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { parseSelector } from '../pointer/selector';
import type { Parameter } from '../task/suite-fields';
import { InputError } from '../base/errors';
import { isObject, type Json } from '../base/json-value';
import type { SqliteTable } from '../formats/types';
import { textOrValue } from '../formats/xml/tree';
import type { Binding, Value } from './types';

/** The values that a parameter can take. A range may be too long to list. */
export interface Domain {
  size: number;
  at(index: number): Binding;
}

/** Throws InputError when the parameter is malformed or has no value. */
export function domainOf(name: string, parameter: Parameter, seed: HomeViews): Domain {
  const fault = (message: string): InputError => new InputError(`Parameter "${name}": ${message}.`);
  const { values, min, max, source, fields } = parameter;
  if ([values, min ?? max, source].filter((it) => it !== undefined).length !== 1)
    throw fault('it needs exactly one of values, min with max, and source');
  if (fields && !source) throw fault('its fields need a source to be read from');
  if (!values && !source) {
    if (min === undefined || max === undefined || min > max)
      throw fault('it needs a min that is not above its max');
    return rangeDomain(name, min, max, parameter.step ?? 1);
  }
  let bindings: Binding[];
  try {
    bindings = source ? recordBindings(name, parameter, seed) : listedBindings(name, values!);
  } catch (error) {
    throw error instanceof Stop ? fault(`its source cannot be read from the seed: ${error.message}`) : error;
  }
  const distinct = [...new Map(bindings.map((it) => [JSON.stringify([...it]), it])).values()];
  if (distinct.length === 0)
    throw fault(source ? 'its source holds no record with those fields' : 'it has no values');
  return { size: distinct.length, at: (index) => distinct[index]! };
}

function valueOf(stored: Json): Value {
  return { shown: typeof stored === 'string' ? stored : JSON.stringify(stored), stored };
}

/** A record binds `{field}` and `{name.field}` for each of its fields. */
export function bindingOf(name: string, stored: Json, shown?: string): Binding {
  const binding = new Map([[name, { ...valueOf(stored), ...(shown !== undefined && { shown }) }]]);
  for (const [field, value] of Object.entries(isObject(stored) ? stored : {})) {
    binding.set(`${name}.${field}`, valueOf(value)).set(field, valueOf(value));
  }
  return binding;
}

function listedBindings(name: string, values: NonNullable<Parameter['values']>): Binding[] {
  if (Array.isArray(values)) return values.map((stored) => bindingOf(name, stored));
  return Object.entries(values).map(([shown, stored]) => bindingOf(name, stored, shown));
}

function decimalsOf(number: number): number {
  return number.toFixed(10).replace(/0+$/, '').split('.')[1]?.length ?? 0;
}

function rangeDomain(name: string, min: number, max: number, step: number): Domain {
  const decimals = Math.max(decimalsOf(min), decimalsOf(step));
  return {
    size: Math.floor((max - min) / step + 1e-9) + 1,
    at(index) {
      const shown = (min + index * step).toFixed(decimals);
      return bindingOf(name, Number(shown), shown);
    },
  };
}

function recordBindings(name: string, { source, fields }: Parameter, seed: HomeViews): Binding[] {
  return recordsOf(source!, seed).flatMap((record) => {
    if (!fields) {
      const whole = scalarOf(record);
      return whole === undefined ? [] : [bindingOf(name, whole)];
    }
    const values = Object.entries(fields).map(([field, place]) => {
      const found = resolve(record, place === '' || place.startsWith('/') ? place : [place]);
      return [field, found.found ? scalarOf(found.value) : undefined] as const;
    });
    return values.some(([, value]) => value === undefined)
      ? []
      : [bindingOf(name, Object.fromEntries(values) as Json)];
  });
}

function recordsOf(source: NonNullable<Parameter['source']>, views: HomeViews): readonly Json[] {
  const { pointer, table, matching } = source;
  if (pointer === undefined && table === undefined) return linesOf(source, { views });
  const file = new Source(source, { views });
  if (table !== undefined) {
    const { columns, rows } = file.require(printPointer(['tables', table])).value as SqliteTable;
    return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]!])));
  }
  if (matching !== undefined && !parseSelector(matching))
    throw new InputError(`${matching} is not a selector.`);
  const list = file.require(pointer!);
  return listOf(list).filter(file.memberTest(list, matching));
}

/** Undefined for what no prompt could name. */
function scalarOf(value: Json): Json | undefined {
  const scalar = textOrValue(value);
  return typeof scalar === 'object' || String(scalar).trim() === '' ? undefined : scalar;
}
