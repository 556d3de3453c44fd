import { parse as parseToml } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { messageOf } from '../../base/errors';
import { setOwn, type Json, type JsonObject } from '../../base/json-value';
import { LimitError, LIMITS } from '../../base/limits';
import { extensionOf, textOf } from '../file';
import { parseJson } from '../json/parse';
import type { Lens } from '../lens';
import { splitLines } from '../text/decode';
import { isData } from './kind';

const READERS = new Map<string, (text: string) => Json>([
  ['yaml', readYaml],
  ['yml', readYaml],
  ['toml', (text) => toJson(parseToml(text, { integersAsBigInt: 'asNeeded' }))],
  ['jsonl', readJsonLines],
  ['ndjson', readJsonLines],
]);

export const lens: Lens = {
  name: 'data',
  comparison: { isStored: true },
  accepts: isData,
  read: (file) => (READERS.get(extensionOf(file)) ?? readYaml)(textOf(file)),
};

function readYaml(text: string): Json {
  const options = { intAsBigInt: true, merge: true, logLevel: 'error' } as const;
  const values = parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), options).map((part) => {
    if (part.errors[0]) throw new Error(part.errors[0].message.replace(/:\n.*/s, ''));
    return toJson(part.toJS({ maxAliasCount: 10_000 }));
  });
  return values.length > 1 ? values : (values[0] ?? null);
}

function readJsonLines(text: string): Json {
  return splitLines(text).flatMap((line, index) => {
    try {
      return line.trim() ? [parseJson(line)] : [];
    } catch (error) {
      throw new Error(`line ${index + 1} is not JSON: ${messageOf(error)}`, { cause: error });
    }
  });
}

function toJson(value: unknown, depth = 0): Json {
  if (depth > LIMITS.depth) throw new LimitError(`values are nested more than ${LIMITS.depth} levels deep`);
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : { integer: String(value) };
  }
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value !== 'object' || value === null) return (value ?? null) as Json;
  if (value instanceof Date) return value.toISOString().replace('.000', '');
  if (Array.isArray(value) || value instanceof Set || value instanceof Uint8Array) {
    return Array.from(value as Iterable<unknown>, (member) => toJson(member, depth + 1));
  }
  const record: JsonObject = {};
  for (const [key, member] of value instanceof Map ? value : Object.entries(value)) {
    setOwn(record, String(key), toJson(member, depth + 1));
  }
  return record;
}
