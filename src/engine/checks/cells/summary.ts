import { shown } from '../../base/shown';
import { plainWords } from '../../base/words';
import { address } from '../../formats/office/references';
import { resultOf, sameResult } from '../../formats/workbook/formula/results';
import { Alignment, hasContent, Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaOf, splitSheet } from '../../formats/workbook/ranges';
import { plainValue } from '../../formats/workbook/values';
import { lackedLook, type WantedLook } from '../../formats/office/look';
import { ShownCells } from '../../formats/workbook/formula/shown-cells';
import { lookWords, outcomeOf, recorded, requiredSheet, statesOf } from '../office';
import { failed } from '../outcome';
import { findTable, type Cells, type Value } from '../table-match';
import type { GradeInput, Outcome } from '../types';
import { whyCellUnseen } from './computed';
import { liveFault, type CellPair } from './live';
import type { CellCheckOf } from './schema';

const TOTAL = /^\s*((grand|overall) )?(total|sum)\W*$/i;

export function valueAt(book: Workbook, sheet: Sheet, cell: string): Value {
  const result = resultOf(book, sheet, cell);
  return result instanceof Error ? result.message : (result ?? null);
}

export function rowsAt(book: Workbook, reference: string): Value[][] {
  const { sheet = '', range } = splitSheet(reference);
  const { row, rows, column, columns } = areaOf(range);
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) =>
      valueAt(book, requiredSheet(book, sheet), address(row + i, column + j)),
    ),
  );
}

/** The texts of a workbook's tables, below their headings: the names that a summary's labels come from. */
export function labelsIn(book: Workbook | undefined): Set<string> {
  const labels = new Set<string>();
  for (const { rows, headingRow } of (book?.sheets ?? []).map(Layout.of)) {
    rows.forEach((cells, row) =>
      cells.forEach(
        (cell) =>
          row > headingRow &&
          typeof cell?.value === 'string' &&
          !cell.type &&
          labels.add(plainWords(cell.value)),
      ),
    );
  }
  return labels;
}

export function gradeSummary(check: CellCheckOf<'summary'>, input: GradeInput): Outcome {
  const states = statesOf<Workbook>(check.file, input, ['workbook']);
  const { graded, seed } = states;
  const rows = check.rows ?? rowsAt(recorded(states.end), check.like!);
  const sheets = (check.sheet ? [requiredSheet(graded, check.sheet)] : graded.sheets).filter(
    (it) => !check.new_sheet || !sheetNamed(seed, it.name),
  );
  const labels = labelsIn(seed);
  const sums = rows[0]!.map((_, i) => rows.reduce((sum, row) => sum + Number(row[i]), 0));
  const same = (found: Value, wanted: Value): boolean =>
    typeof wanted === 'string' && typeof found !== 'boolean'
      ? String(found).trim().toLowerCase() === wanted.trim().toLowerCase() ||
        (/^\d{4}-\d\d-\d\d$/.test(wanted) && found === plainValue({ value: wanted, type: 'date' }))
      : sameResult(found, wanted, check.tolerance) || String(found) === String(wanted);
  // A total is the sum of its column, or an average that lies among its values.
  const isOverall = (value: Value | undefined, i: number): boolean =>
    typeof value !== 'number' ||
    Number.isNaN(sums[i]) ||
    sameResult(value, sums[i], 0.01 * rows.length) ||
    (rows.some((it) => Number(it[i]) <= value) && rows.some((it) => Number(it[i]) >= value));
  const isWrongTotal = (row: readonly (Value | undefined)[]): boolean =>
    rows.length > 1 && typeof row[0] === 'string' && TOTAL.test(row[0]) && !row.every(isOverall);
  const isSurplus = (row: readonly (Value | undefined)[]): boolean => isWrongTotal(row) || isOtherLabel(row);
  const isOtherLabel = (row: readonly (Value | undefined)[]): boolean =>
    rows.length > 1 &&
    row.every((it, i) => (it ?? '') !== '' || rows.some((wanted) => (wanted[i] ?? '') === '')) &&
    row.some((it) => typeof it === 'string' && labels.has(plainWords(it))) &&
    !row.some((it, i) => typeof it === 'number' && sameResult(it, sums[i], 0.01));
  const tries = sheets.map((sheet) => {
    const cells = newCells(graded, sheet, sheetNamed(seed, sheet.name));
    return { sheet, cells, found: findTable({ ...check, rows }, cells, { same, isSurplus }) };
  });
  const [best] = tries.sort(
    (a, b) =>
      Number(typeof a.found === 'string') - Number(typeof b.found === 'string') ||
      b.cells.flat().length - a.cells.flat().length,
  );
  if (!best) return failed('there is no new sheet');
  const { sheet, cells, found } = best;
  if (typeof found === 'string') return failed(found);
  const { title } = check;
  if (title && !cells.flat().some((it) => same(it ?? '', title)))
    return failed(`no cell reads ${shown(title)}`);
  const shownCells = new ShownCells(graded, sheet);
  const lookFault = (wanted: WantedLook | undefined, row: number): string | undefined => {
    const cell = address(...found(row, rows[0]!.length - 1));
    const missing = wanted && lackedLook(wanted, shownCells.lookAt(cell));
    return missing && `${cell} does not have ${lookWords(missing)}`;
  };
  const faults = [
    check.heading_look && lookFault(check.heading_look, -1),
    ...(check.value_look ? rows.map((_, i) => lookFault(check.value_look, i)) : []),
  ];
  if (!check.live || faults.some(Boolean)) return outcomeOf(faults);
  const { sheet: modelSheet = '', range } = splitSheet(check.like!);
  const { row, column } = areaOf(range);
  const pairs = rows.flatMap((values, i) =>
    values.flatMap((value, j): CellPair[] =>
      typeof value === 'string'
        ? []
        : [
            [
              { sheet: modelSheet, cell: address(row + i, column + j) },
              { sheet: sheet.name, cell: address(...found(i, j)) },
            ],
          ],
    ),
  );
  const isInput = (it: { sheet: string; cell: string }): boolean =>
    hasContent(sheetNamed(seed, it.sheet)?.cells[it.cell]);
  return outcomeOf([liveFault(recorded(states.end), graded, pairs, { tolerance: check.tolerance, isInput })]);
}

/** What can be seen on the sheet, less what the seed has there. */
function newCells(book: Workbook, sheet: Sheet, atSeed: Sheet | undefined): Cells {
  const cells: Cells = [];
  const aligned = atSeed && Alignment.of(sheet, atSeed);
  Layout.of(sheet).rows.forEach((line, row) =>
    line.forEach((_, column) => {
      const name = address(row, column);
      if (hasContent(atSeed?.cells[aligned?.cell(name) ?? '']) || whyCellUnseen(sheet, name)) return;
      (cells[row] ??= [])[column] = valueAt(book, sheet, name);
    }),
  );
  return cells;
}
