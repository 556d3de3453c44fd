import type { Json } from '../../base/json-value';
import { exactlyOne } from '../faults';
import type { CheckKinds } from '../types';
import { describeBounds, inFileSentence, list, said } from '../wording';
import { gradeRows } from './grade';
import type { RowCheck } from './schema';

export const kinds: CheckKinds<RowCheck> = {
  row_present: {
    grade: gradeRows,
    sentence: (check) => inFileSentence(check, `${check.table} has a row${describeWhere(check)}`),
  },
  row_absent: {
    grade: gradeRows,
    sentence: (check) => inFileSentence(check, `${check.table} has no row${describeWhere(check)}`),
  },
  row_count: {
    grade: gradeRows,
    sentence: (check) =>
      inFileSentence(
        check,
        `the number of rows in ${check.table}${describeWhere(check)} is ${describeBounds(check)}`,
      ),
    fault: (check) => exactlyOne(check, 'equals', 'at_least', 'at_most'),
  },
};

function describeWhere({ where, where_from }: RowCheck): string {
  const pairs = (columns: Record<string, Json>): string[] =>
    Object.entries(columns).map(([column, value]) => `${column} ${said(value)}`);
  const references = Object.entries(where_from ?? {}).map(
    ([column, from]) => `the ${column} of ${from.table} with ${list(pairs(from.where))}`,
  );
  const parts = [...pairs(where ?? {}), ...references];
  return parts.length > 0 ? ` with ${list(parts)}` : '';
}
