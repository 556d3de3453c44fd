import { quoted } from '../../pointer/words';
import { readsRecording } from '../office';
import type { CheckKinds } from '../types';
import { inFileSentence, list } from '../wording';
import { gradeTableRows } from './grade';
import type { TableRowsCheck } from './schema';

export const kinds: CheckKinds<TableRowsCheck> = {
  table_rows: {
    grade: gradeTableRows,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describeRows(check)),
  },
};

export function sortWords(keys: NonNullable<TableRowsCheck['sorted_by']>): string {
  return keys
    .map((it) => `${quoted(it.column)} ${it.descending ? 'descending' : 'ascending'}`)
    .join(', then ');
}

function describeRows({ sheet, columns, sorted_by, one_per, any_order, guard }: TableRowsCheck): string {
  const table = `the table${sheet ? ` on ${quoted(sheet)}` : ''}`;
  const order = sorted_by ? `, sorted by ${sortWords(sorted_by)}` : any_order ? ', in any order' : '';
  if (one_per)
    return `${table} keeps one whole row for each ${list(one_per.map((it) => quoted(it)))}${order}`;
  if (guard && columns) return `${table} keeps its columns ${list(columns.map((it) => quoted(it)))}`;
  return `${table} has ${sorted_by ? 'its rows whole' : 'just the recorded rows'}${order}`;
}
