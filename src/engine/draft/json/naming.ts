// The selectors that could name a record of a JSON array.

import type { Condition } from '../../pointer/selector';
import { isObject, own, type Json, type JsonObject } from '../../base/json-value';
import { isNameLike, namesIdField, namesOwnId } from '../../base/names';
import { isGeneratedId, isRandomId, standsForNone } from '../../base/value-shapes';

const KEYS_DEEP = 3;
const LONGEST_NAME = 200;

export interface RecordNamingRule {
  name: string;
  reason: string;
  /** `id` is the record's condition on the array's id field, when there is one and it holds a string. */
  candidates(record: JsonObject, id: Condition | undefined): Condition[][];
  onlyWhenKept?: true;
}

export const KIND_AND_NAME: RecordNamingRule = {
  name: 'kind-and-name',
  reason: 'Its kind and what a person calls it are the same in every run.',
  candidates: (record) => stringFields(record, isNameLike).map((name) => [...kindConditionOf(record), name]),
};

export const RECORD_NAMING_RULES: readonly RecordNamingRule[] = [
  {
    name: 'id',
    reason: 'An id that each record holds alone names it in any order.',
    candidates: (_, id) => (id && !isMadeUpId(id.value) ? [[id]] : []),
  },
  KIND_AND_NAME,
  {
    name: 'generated-id',
    reason: 'The application made this id up, so it holds only for a record that both ends have.',
    candidates: (_, id) => (id ? [[id]] : []),
    onlyWhenKept: true,
  },
];

export function isMadeUpId(value: string): boolean {
  return isGeneratedId(value) || isRandomId(value);
}

/** A key that begins like an attribute or a path is itself selected through a path. */
export function fieldCondition(path: readonly string[], value: string): Condition {
  return { key: path.length > 1 || /^[@>]/.test(path[0]!) ? `>${path.join('/')}` : path[0]!, value };
}

export function pathOfCondition({ key }: Pick<Condition, 'key'>): string[] {
  return key[0] === '>' ? key.slice(1).split('/') : [key];
}

export function fieldAt(value: Json | undefined, path: readonly string[]): Json | undefined {
  return path.reduce((at, key) => (isObject(at) ? own(at, key) : undefined), value);
}

export function stringUnder(member: Json, key: string): string | undefined {
  const found = key === '' ? member : fieldAt(member, pathOfCondition({ key }));
  return typeof found === 'string' ? found : undefined;
}

/** The field that sorts records into kinds, as a selector of no or one condition. */
export function kindConditionOf(record: Json | undefined): Condition[] {
  if (!isObject(record)) return [];
  for (const kind of ['type', 'kind', 'format', 'category']) {
    const key = Object.keys(record).find((it) => it.toLowerCase().replace(/^[@_$]/, '') === kind);
    const value = key === undefined ? undefined : record[key];
    if (typeof value === 'string' && value !== '') return [fieldCondition([key!], value)];
  }
  return [];
}

/** Nearest first. */
export function stringFields(record: JsonObject, among: (key: string) => boolean): Condition[] {
  const found: Condition[] = [];
  let level: [string[], JsonObject][] = [[[], record]];
  for (let depth = 0; depth < KEYS_DEEP; depth++) {
    level = level.flatMap(([path, object]) =>
      Object.entries(object).flatMap(([key, value]): typeof level => {
        if (key === '' || key.includes('/')) return [];
        if (isObject(value)) return [[[...path, key], value]];
        if (
          typeof value === 'string' &&
          value.length <= LONGEST_NAME &&
          !standsForNone(value) &&
          among(key)
        ) {
          found.push(fieldCondition([...path, key], value));
        }
        return [];
      }),
    );
  }
  return found;
}

/** The id field that every record holds, each with a value of its own, at both ends. */
export function idFieldOf(seed: readonly Json[], end: readonly Json[]): string | undefined {
  const sample = end.find(isObject) ?? seed.find(isObject) ?? {};
  const keys = Object.keys(sample).filter(namesIdField);
  return [...keys.filter(namesOwnId), ...keys].find((key) =>
    [seed, end].every((members) => {
      const ids = members.filter(isObject).map((record) => own(record, key));
      return (
        ids.every((id) => typeof id === 'string' || typeof id === 'number') &&
        new Set(ids).size === ids.length
      );
    }),
  );
}
