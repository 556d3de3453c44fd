import { messageOf } from '../../../engine/base/errors';
import { parseJson } from '../../../engine/formats/json/parse';
import type { Json } from '../../../engine/base/json-value';
import { readNumber, type Reading } from './typed.svelte';

export const VALUE_TYPES = {
  text: 'Text',
  number: 'Number',
  true: 'True',
  false: 'False',
  null: 'Null',
  json: 'JSON',
};
export type ValueType = keyof typeof VALUE_TYPES;

export function typeOf(value: Json | undefined): ValueType {
  if (value === undefined || typeof value === 'string') return 'text';
  if (typeof value === 'number') return 'number';
  return value === null || typeof value === 'boolean' ? `${value}` : 'json';
}

export function printValue(value: Json | undefined): string {
  return typeof value === 'object' && value !== null
    ? JSON.stringify(value, null, 2)
    : value === undefined
      ? ''
      : String(value);
}

export function readValue(text: string, type: ValueType): Reading {
  if (type === 'text') return { value: text };
  if (type === 'number') return readNumber(text);
  try {
    return { value: parseJson(type === 'json' ? text : type) };
  } catch (error) {
    return { error: `This is not JSON: ${messageOf(error)}` };
  }
}
