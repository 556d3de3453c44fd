import { setOwn, type Json } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import type { ParsedFile } from '../types';
import { extensionOf, textOf } from '../file';
import type { Lens } from '../lens';
import { isTable } from './kind';
import { readRecords } from './records';

export type Table = { header: string[]; rows: Record<string, string>[] };

export const lens: Lens = {
  name: 'table',
  accepts: isTable,
  read: readTable,
};

function readTable(file: ParsedFile): Json {
  const [header = [], ...records] = readRecords(textOf(file), extensionOf(file) === 'csv' ? ',' : '\t');
  if (header.length * records.length > LIMITS.nodes) {
    throw new LimitError(`the table has more than ${LIMITS.nodes} cells`);
  }
  const keys = columnKeys(header);
  const rows = records.map((fields) => {
    const row: Record<string, string> = {};
    for (let i = 0; i < Math.max(keys.length, fields.length); i++) {
      if (i < keys.length || fields[i]) setOwn(row, keys[i] ?? `column ${i + 1}`, fields[i] ?? '');
    }
    return row;
  });
  return { header, rows } satisfies Table;
}

/** Each column's key in a row: its heading, made distinct where that is empty or repeated. */
export function columnKeys(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((heading, index) => {
    let key = heading || `column ${index + 1}`;
    while (taken.has(key)) key = `${key} (${index + 1})`;
    taken.add(key);
    return key;
  });
}
