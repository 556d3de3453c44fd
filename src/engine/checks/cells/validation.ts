import { shown } from '../../base/shown';
import { columnIndex } from '../../formats/office/references';
import { asMatrix, toText } from '../../formats/workbook/formula/operands';
import { calculatorOf } from '../../formats/workbook/formula/results';
import { Alignment, hasContent, sheetNamed } from '../../formats/workbook/layout';
import type { Sheet, Validation, Workbook } from '../../formats/workbook/model';
import { areaOf, cellsIn, holdsCell } from '../../formats/workbook/ranges';
import { outcomeOf, requiredSheet, statesOf } from '../office';
import type { GradeInput, Outcome } from '../types';
import { list, said } from '../wording';
import type { CellCheckOf } from './schema';

type Check = CellCheckOf<'validation'>;

export type Accepted = Pick<Check, 'choices' | 'type' | 'at_least' | 'at_most'>;

/** What a validation lets a cell hold. Undefined when that is no list and no span of values. */
export function acceptedAt(
  book: Workbook,
  sheet: Sheet,
  rule: Validation,
  cell: string,
): Accepted | undefined {
  const [home, at] = [areaOf(rule.range.split(' ')[0]!), areaOf(cell)].map(({ row, column }) => ({
    sheet: sheet.name,
    row,
    column,
  }));
  const operands = (rule.formulas ?? []).map((it) => calculatorOf(book).evaluate(it, home!, at));
  if (operands.length === 0 || operands.includes(undefined)) return undefined;
  if (rule.type === 'list') {
    const values = rule.formulas![0]!.startsWith('"')
      ? String(operands[0]).split(',')
      : asMatrix(operands[0]).flat;
    return { choices: [...new Set(values.map((it) => toText(it).trim()).filter(Boolean))] };
  }
  const type = rule.type as Check['type'];
  const [a, b] = operands.map((it) => Number(asMatrix(it).flat[0])) as [number, number];
  // Above 0 is at least 1 in whole numbers, and has no least value in others.
  const step = type === 'decimal' || type === 'time' ? 1e-9 : 1;
  const bounds = {
    between: { at_least: a, at_most: b },
    '>=': { at_least: a },
    '>': { at_least: a + step },
    '<=': { at_most: a },
    '<': { at_most: a - step },
    '=': { at_least: a, at_most: a },
  }[rule.operator ?? ''];
  return bounds && { type, ...bounds };
}

export function ruleAt(sheet: Sheet | undefined, cell: string): Validation | undefined {
  return sheet?.validations?.find((it) => areasOf(it).some((area) => holdsCell(area, cell)));
}

const areas = new WeakMap<Validation, ReturnType<typeof areaOf>[]>();

function areasOf(rule: Validation): ReturnType<typeof areaOf>[] {
  return areas.get(rule) ?? areas.set(rule, rule.range.split(' ').map(areaOf)).get(rule)!;
}

export function gradeValidation(check: Check, input: GradeInput): Outcome {
  const { graded, end } = statesOf<Workbook>(check.file, input, ['workbook']);
  const sheet = requiredSheet(graded, check.sheet);
  const atEnd = sheetNamed(end, check.sheet);
  const cells = cellsIn(check.range).map((it) => (atEnd && Alignment.of(atEnd, sheet).cell(it)) ?? it);
  const faultOf = (rule: Validation, cell: string): string | undefined => {
    const found = acceptedAt(graded, sheet, rule, cell);
    if (check.choices) {
      const sorted = (choices: string[] = []): string => JSON.stringify([...choices].sort());
      if (!found?.choices || rule.list_hidden) return 'has no drop-down';
      if (sorted(found.choices) !== sorted(check.choices)) return `offers ${list(found.choices.map(said))}`;
    } else if (!found || (['type', 'at_least', 'at_most'] as const).some((it) => found[it] !== check[it]))
      return `accepts ${shown(found ?? rule.type)}`;
    return check.refuses_others && rule.accepts_others ? 'accepts other values too' : undefined;
  };
  const faults = cells.map((cell) => {
    const rule = ruleAt(sheet, cell);
    const fault = rule ? faultOf(rule, cell) : 'accepts anything';
    return fault && `${cell} ${fault}`;
  });
  // It may run on down its columns, but not into the others.
  const columns = new Set(cells.map(columnIndex));
  const isSpill = (cell: string): boolean =>
    hasContent(sheet.cells[cell]) &&
    !columns.has(columnIndex(cell)) &&
    !!ruleAt(sheet, cell) &&
    !ruleAt(atEnd, cell);
  const spill = atEnd && Object.keys(sheet.cells).find(isSpill);
  return outcomeOf([...faults, spill && `${spill} is restricted too`]);
}
