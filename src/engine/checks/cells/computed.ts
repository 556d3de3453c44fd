import { shown } from '../../base/shown';
import { whyIllegible } from '../../formats/office/look';
import {
  address,
  columnIndex,
  columnName,
  normalFormula,
  rowIndex,
  copierOf,
} from '../../formats/office/references';
import type { Scalar } from '../../formats/workbook/formula/operands';
import { resultReader, sameResult } from '../../formats/workbook/formula/results';
import { Alignment, Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaOf, cellsIn } from '../../formats/workbook/ranges';
import { plainValue } from '../../formats/workbook/values';
import { outcomeOf, recorded, requiredSheet, statesOf, type States } from '../office';
import { failed } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import { liveFault, resultWords, type CellPair } from './live';
import type { CellCheckOf } from './schema';

type Check = CellCheckOf<'computed'>;

/** Points. A narrower column shows nothing. */
const NARROWEST = 5;

export function whyCellUnseen(sheet: Sheet, cell: string): string | undefined {
  const [row, column] = [sheet.rows?.[rowIndex(cell) + 1], sheet.columns?.[columnName(columnIndex(cell))]];
  if (sheet.hidden || row?.hidden || column?.hidden || (column?.width ?? NARROWEST) < NARROWEST)
    return 'is hidden';
  return sheet.conditional_formats ? undefined : whyIllegible(sheet.cells[cell] ?? {});
}

export function gradeComputed(check: Check, input: GradeInput): Outcome {
  const states = statesOf<Workbook>(check.file, input, ['workbook']);
  const { graded } = states;
  const sheet = requiredSheet(graded, check.sheet);
  const names = cellsIn(check.range);
  const model = modelOf(check, states, names);
  const modelSheet = requiredSheet(model, check.sheet);
  const modelResult = resultReader(model, modelSheet, names.length);
  const wantedAt = (i: number): Scalar | undefined =>
    check.values ? typedAs(check.values[i] as Scalar) : modelResult(names[i]!);
  const tries = placings(check, modelSheet, sheet).map((place) => {
    const pairs: CellPair[] = [];
    const gradedResult = resultReader(graded, sheet, names.length);
    const faults = names.flatMap((name, i) => {
      const cell = place(name);
      if (cell === undefined) return `the row of ${name} is gone`;
      pairs.push([
        { sheet: check.sheet, cell: name },
        { sheet: check.sheet, cell },
      ]);
      const [wanted, found] = [wantedAt(i), gradedResult(cell)];
      // Where no result can be told, as with TODAY(), the formula must be the same.
      if (wanted === undefined && modelSheet.cells[name]?.formula !== sheet.cells[cell]?.formula)
        return `${cell} has the formula ${shown(sheet.cells[cell]?.formula)}`;
      if (!sameResult(found, wanted, check.tolerance))
        return `${cell} is ${resultWords(found)}, not ${resultWords(wanted)}`;
      const unseen = found !== null && whyCellUnseen(sheet, cell);
      return unseen && !whyCellUnseen(modelSheet, name) ? `${cell} ${unseen}` : [];
    });
    return { pairs, faults };
  });
  const [best] = tries.sort((a, b) => a.faults.length - b.faults.length);
  if (!best)
    return failed(
      check.heading
        ? `no column${check.any_column ? '' : ' there'} is headed ${shown(check.heading)}`
        : 'there is no new column with a heading',
    );
  return outcomeOf(
    best.faults.length > 0 || !check.live ? best.faults : [liveFault(model, graded, best.pairs, check)],
  );
}

/** A date is written as the lens gives it. */
function typedAs(value: Scalar): Scalar {
  return typeof value === 'string' && /^\d{4}-\d\d-\d\d(T[\d:.]+)?$/.test(value)
    ? plainValue({ value, type: 'date' })!
    : value;
}

/** The workbook whose results are wanted: the recorded end, with the check's own formula filled in. */
function modelOf(
  { formula, values, sheet: name }: Check,
  states: States<Workbook>,
  names: string[],
): Workbook {
  const base = formula || values ? (states.end ?? states.graded) : recorded(states.end);
  const sheet = sheetNamed(base, name) ?? { name, cells: {} };
  if (!formula) return base;
  const [first, copy] = [names[0]!, copierOf(normalFormula(formula))];
  const filled = (cell: string): string =>
    `=${copy(rowIndex(cell) - rowIndex(first), columnIndex(cell) - columnIndex(first))}`;
  const others = names.filter((it) => sheet.cells[it]?.formula !== filled(it));
  if (others.length === 0) return base;
  const cells = { ...sheet.cells, ...Object.fromEntries(others.map((it) => [it, { formula: filled(it) }])) };
  return { ...base, sheets: [...base.sheets.filter((it) => it !== sheet), { ...sheet, cells }] };
}

/** Each place where the graded sheet may have the range, as a function from the model's cells. */
function placings(check: Check, model: Sheet, sheet: Sheet): ((cell: string) => string | undefined)[] {
  const area = areaOf(check.range);
  const aligned = Alignment.of(model, sheet);
  if (check.any_row) {
    const [from = 1, to = 1] = check.any_row.split(':').map(Number);
    return Array.from(
      { length: Math.min(to - from + 1, 100) },
      (_, i) => (cell) =>
        address(
          rowIndex(cell) - area.row + from - 1 + i,
          aligned.column(columnIndex(cell)) ?? columnIndex(cell),
        ),
    );
  }
  if (!check.any_column && !check.heading) return [(cell) => aligned.cell(cell) ?? cell];
  const layout = Layout.of(sheet);
  const back = Alignment.of(sheet, model);
  const headingOf = (column: number): string | undefined =>
    check.any_column ? layout.heading(column) : String(layout.at(area.row - 1, column)?.value ?? '').trim();
  const fits = (column: number): boolean =>
    check.heading
      ? headingOf(column)?.toLowerCase() === check.heading.trim().toLowerCase()
      : (!back.sharesColumn(column) || back.column(column) === area.column) &&
        (!!headingOf(column) || !Layout.of(model).heading(area.column));
  return (check.any_column ? layout.columns : [area.column]).filter(fits).map((column) => (cell) => {
    const row = aligned.row(rowIndex(cell));
    return row === undefined ? undefined : address(row, column + columnIndex(cell) - area.column);
  });
}
