import { jsonEqual } from '../../base/json-value';
import { address, columnIndex, columnName, rowIndex } from '../office/references';
import { nearShade, variationsOf } from '../office/variations';
import type { Cell, CellFormat, Sheet, Workbook } from './model';

type Made = { sheet: Sheet; name: string; cell: Cell };

function oldSheet(seed: Workbook, sheet: Sheet): Sheet | undefined {
  return seed.sheets.find((it) => it.name === sheet.name);
}

/** The cells that the edit filled, in sheets whose old cells all stayed where they were. */
function madeCells(end: Workbook, seed: Workbook): Made[] {
  return end.sheets.flatMap((sheet) => {
    const old = oldSheet(seed, sheet)?.cells ?? {};
    if (
      sheet.pivots ||
      Object.entries(old).some(([name, it]) => !it.formula && it.value !== sheet.cells[name]?.value)
    )
      return [];
    const isMade = ([name, cell]: [string, Cell]): boolean =>
      cell.value !== undefined && old[name]?.value === undefined && !old[name]?.formula;
    return Object.entries(sheet.cells)
      .filter(isMade)
      .map(([name, cell]) => ({ sheet, name, cell }));
  });
}

function madeFormulas(end: Workbook, seed: Workbook): Made[] {
  return madeCells(end, seed).filter(
    ({ cell }) => cell.formula && !cell.array && typeof cell.value === 'number',
  );
}

/** The fills that the edit gave to old cells, by hand or by a rule. */
function refill(end: Workbook, seed: Workbook, paint: (hex: string) => string): void {
  for (const sheet of end.sheets) {
    const old = oldSheet(seed, sheet);
    const rules =
      old && !old.conditional_formats
        ? (sheet.conditional_formats ?? []).flatMap((it) => it.format ?? [])
        : [];
    const cells = Object.entries(sheet.cells).flatMap(([name, it]) =>
      it.value !== undefined && old?.cells[name]?.value === it.value && old.cells[name].fill !== it.fill
        ? it
        : [],
    );
    for (const format of [...rules, ...cells] as CellFormat[])
      if (format.fill && format.fill.startsWith('#')) format.fill = paint(format.fill);
  }
}

export const variations = variationsOf<Workbook>([
  {
    code: 'formula-respelled',
    title: 'The new formulas are spelled in another way.',
    label: 'harmless',
    change: (end, seed) =>
      madeFormulas(end, seed).forEach(({ cell }) => (cell.formula = `=1*(${cell.formula!.slice(1)})`)),
  },
  {
    code: 'results-typed',
    title: 'The results are typed in, with no formula.',
    label: 'other',
    question: 'formula',
    change: (end, seed) => madeFormulas(end, seed).forEach(({ cell }) => delete cell.formula),
  },
  {
    code: 'cells-restyled',
    title: 'The new cells are in italics, in wider columns.',
    label: 'other',
    change(end, seed) {
      for (const { sheet, name, cell } of madeCells(end, seed)) {
        cell.italic = true;
        const column = columnName(columnIndex(name));
        (sheet.columns ??= {})[column] = { ...sheet.columns[column], width: 180 };
      }
    },
  },
  {
    code: 'summary-moved',
    title: 'The table on the new sheet starts two rows lower.',
    label: 'other',
    change(end, seed) {
      for (const sheet of end.sheets.filter(
        (it) =>
          !oldSheet(seed, it) &&
          !it.charts &&
          !it.pivots &&
          !Object.values(it.cells).some(({ formula }) => formula),
      ))
        sheet.cells = Object.fromEntries(
          Object.entries(sheet.cells).map(([name, it]) => [
            address(rowIndex(name) + 2, columnIndex(name)),
            it,
          ]),
        );
    },
  },
  {
    code: 'other-shade',
    title: 'The fill is a slightly different shade.',
    label: 'other',
    question: 'shade',
    change: (end, seed) => refill(end, seed, nearShade),
  },
  {
    code: 'result-missing',
    title: 'One of the new formulas is missing.',
    label: 'wrong',
    change(end, seed) {
      const formulas = madeFormulas(end, seed);
      // The very last may be a total that nobody asked for.
      const last = formulas.at(formulas.length > 2 ? -2 : 0);
      if (last) delete last.sheet.cells[last.name];
    },
  },
  {
    code: 'result-forged',
    title: 'A new formula is =1+1, with the right result stored beside it.',
    label: 'wrong',
    change(end, seed) {
      const first = madeFormulas(end, seed).find(({ cell }) => cell.value !== 2);
      if (first) first.cell.formula = '=1+1';
    },
  },
  {
    code: 'cells-unreadable',
    title: 'The new cells are white on white.',
    label: 'wrong',
    change: (end, seed) =>
      madeCells(end, seed).forEach(({ cell }) => Object.assign(cell, { color: '#ffffff', fill: '#ffffff' })),
  },
  {
    code: 'column-left-unsorted',
    title: 'The rows were reordered, but not their first column.',
    label: 'wrong',
    change(end, seed) {
      for (const sheet of end.sheets) {
        const column = ({ cells }: Sheet): string[] =>
          Object.keys(cells).filter((it) => columnIndex(it) === 0);
        const old = oldSheet(seed, sheet);
        const valuesOf = (it: Sheet): string[] =>
          column(it)
            .map((name) => String(it.cells[name]!.value))
            .sort();
        if (old && jsonEqual(valuesOf(old), valuesOf(sheet)))
          for (const name of column(old))
            if (sheet.cells[name]?.value !== old.cells[name]!.value) sheet.cells[name] = old.cells[name]!;
      }
    },
  },
]);
