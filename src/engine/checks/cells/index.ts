import { parseRange } from '../../base/cell-range';
import { quoted } from '../../pointer/words';
import { atLeastOne, exactlyOne } from '../faults';
import { lookWords, readsRecording } from '../office';
import type { CheckKinds } from '../types';
import { describeBounds, inFileSentence, list, said } from '../wording';
import { gradeComputed } from './computed';
import { liveCaveat } from './live';
import { splitSheet } from '../../formats/workbook/ranges';
import { gradeCellLook, gradeCellLookKept } from './look';
import type { CellCheck, CellCheckOf } from './schema';
import { gradeFormulaResults } from './stored-results';
import { gradeSummary } from './summary';
import { gradeValidation } from './validation';

const LIVE = ', also when its inputs change';

export const kinds: CheckKinds<CellCheck> = {
  computed: {
    grade: gradeComputed,
    caveat: ({ live, file, sheet, range }, reference) =>
      live ? liveCaveat(file, sheet, range, reference) : undefined,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describeComputed(check)),
    fault: (check) => rangeFault(check) ?? computedFault(check),
  },
  summary: {
    grade: gradeSummary,
    caveat({ live, file, like = '' }, reference) {
      const { sheet = '', range } = splitSheet(like);
      return live ? liveCaveat(file, sheet, range, reference) : undefined;
    },
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describeSummary(check)),
    fault: (check) =>
      check.live && !check.like
        ? 'live needs like, to name the recorded formulas'
        : atLeastOne(check, 'rows', 'like'),
  },
  cell_look: {
    grade: gradeCellLook,
    reads: readsRecording,
    sentence: ({ range, ...check }) =>
      inFileSentence(
        check,
        `${range ? cellWords(range, check.sheet) : `the cells of ${quoted(check.sheet)} that the recording marks`} ${/[ :]/.test(range ?? ' ') ? 'have' : 'has'} ${lookWords(check.look)}${check.live ? ', by a rule that follows the values' : ''}`,
      ),
    fault: rangeFault,
  },
  cell_look_kept: {
    grade: gradeCellLookKept,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, 'the other cells look as they did, and new ones can be read'),
  },
  validation: {
    grade: gradeValidation,
    reads: readsRecording,
    sentence: (check) =>
      inFileSentence(
        check,
        `${cellWords(check.range, check.sheet)} ${check.choices ? `offer ${list(check.choices.map(said))}` : `take a ${check.type?.replace(/whole|decimal/, '$& number')} of ${describeBounds(check)}`}${check.refuses_others ? ', and refuse anything else' : ''}`,
      ),
    fault: (check) => rangeFault(check) ?? exactlyOne(check, 'choices', 'type'),
  },
  formula_results: {
    grade: gradeFormulaResults,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, 'each formula shows its own result'),
  },
};

function cellWords(ranges: string, sheet: string): string {
  return `${list(ranges.split(' '))} of ${quoted(sheet)}`;
}

function rangeFault({ range }: { range?: string }): string | undefined {
  const stray = range?.split(' ').find((it) => !parseRange(it));
  return stray && `${stray} is not a range of at most two million cells`;
}

function computedFault({ formula, values, live, range }: CellCheckOf<'computed'>): string | undefined {
  if (!values) return undefined;
  if (formula || live) return 'its values take neither a formula nor live';
  const { width, height } = parseRange(range)!;
  return values.length === width * height
    ? undefined
    : `it has ${values.length} values for ${width * height} cells`;
}

function describeComputed({
  heading,
  any_column,
  any_row,
  formula,
  values,
  live,
  range,
  sheet,
}: CellCheckOf<'computed'>): string {
  const column = heading ? `the column ${quoted(heading)}` : 'a new column';
  const where =
    heading || any_column
      ? `${column} of ${quoted(sheet)}`
      : cellWords(range, sheet) + (any_row ? ', or a row near it,' : '');
  const what = values ? list(values.map(said)) : formula ? `what ${formula} gives` : 'the recorded results';
  return `${where} holds ${what}${live ? LIVE : ''}`;
}

function describeSummary({
  rows,
  like,
  sheet,
  new_sheet,
  own_words = [],
  ordered_by,
  live,
}: CellCheckOf<'summary'>): string {
  const where = sheet ? `the sheet ${quoted(sheet)}` : new_sheet ? 'a new sheet' : 'a new table';
  const lines = rows?.map((row) =>
    row
      .filter((it) => it !== null && !own_words.includes(String(it)))
      .map((it) => (typeof it === 'number' ? Number(it.toPrecision(6)) : it))
      .join(' '),
  );
  const order = (rows?.length ?? 2) > 1 ? (ordered_by ? ', in this order' : ', in any order') : '';
  return `${where} gives ${lines ? list(lines) : `the rows recorded at ${like}`}${order}${live ? LIVE : ''}`;
}
