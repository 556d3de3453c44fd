import { setOwn, type Json } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import type { ParsedFile } from '../types';
import { lookUp } from '../compact';
import { extensionOf, textOf } from '../file';
import type { Lens } from '../lens';
import { columnKeys } from './column-keys';
import { isTable } from './kind';
import { readRecords } from './records';

export type Table = { header: string[]; rows: Record<string, string>[] };

export const lens: Lens = {
  name: 'table',
  accepts: isTable,
  read: readTable,
  storedAs(file) {
    const { separator } = recordsOf(file);
    return `separated by ${lookUp(SEPARATOR_NAMES, separator) ?? separator}`;
  },
};

const SEPARATOR_NAMES = { ',': 'commas', ';': 'semicolons', '\t': 'tabs' };

const known = new WeakMap<ParsedFile, ReturnType<typeof readRecords>>();

function recordsOf(file: ParsedFile): ReturnType<typeof readRecords> {
  if (!known.has(file)) known.set(file, readRecords(textOf(file), extensionOf(file) === 'csv' ? ',' : '\t'));
  return known.get(file)!;
}

function readTable(file: ParsedFile): Json {
  const [header = [], ...records] = recordsOf(file).records;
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
