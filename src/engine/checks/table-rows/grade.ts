import { shown } from '../../base/shown';
import { plainWords } from '../../base/words';
import {
  address,
  columnIndex,
  columnName,
  relativeForm,
  withoutReferences,
} from '../../formats/office/references';
import { asWorkbook } from '../../formats/table/as-workbook';
import type { Table } from '../../formats/table/index';
import type { Area } from '../../formats/workbook/grid';
import { Alignment, isText, Layout } from '../../formats/workbook/layout';
import type { Workbook } from '../../formats/workbook/model';
import { areaOf } from '../../formats/workbook/ranges';
import { compareRows, duplicateKey, recordRows } from '../../formats/workbook/row-order';
import { outcomeOf, recorded, requiredSheet, statesOf } from '../office';
import { failed, Stop } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import type { TableRowsCheck } from './schema';

/** So many helper columns may stand beside a table. */
export const SPARE_COLUMNS = 2;

/** Some columns of one state of the table. */
interface Side {
  layout: Layout;
  columns: number[];
}

/** Where a graded row comes from. */
type Origin = Side & { row: number };

const signatureOf = ({ layout, columns }: Side, row: number): string => layout.signature(row, columns);

function rowWords({ layout, columns }: Side, row: number): string {
  const values = columns.flatMap((it) => layout.at(row, it)?.value ?? []);
  return values.length > 0 ? shown(values.join(', '), 60) : 'empty';
}

export function gradeTableRows(check: TableRowsCheck, input: GradeInput): Outcome {
  const states = statesOf<Workbook | Table>(check.file, input, ['workbook', 'table']);
  const layoutOf = (view: Workbook | Table | undefined): Layout => {
    const book = asWorkbook(recorded(view));
    return Layout.of(requiredSheet(book, check.sheet ?? book.sheets[0]?.name ?? ''));
  };
  const area = areaOf(check.range);
  const model = layoutOf(states.end);
  const columnOf = (name: string): number => {
    const column = model.columnHeaded(name) ?? (/^[A-Z]{1,3}$/.test(name) ? columnIndex(name) : undefined);
    if (column === undefined) throw new Stop(failed(`the recorded table has no column ${shown(name)}`));
    return column;
  };
  const end: Side = {
    layout: model,
    columns: check.columns?.map(columnOf) ?? Array.from({ length: area.columns }, (_, i) => area.column + i),
  };
  const sideOf = (layout: Layout, columns = end.columns): Side => ({
    layout,
    columns: columns.map((it) =>
      check.columns ? (Alignment.of(model.sheet, layout.sheet).column(it) ?? -1) : it,
    ),
  });
  const found = layoutOf(states.graded);
  const graded = sideOf(check.columns ? found.movedTo(model.headingRow) : found);
  const fault = check.columns && columnFault(graded, end, area, () => layoutOf(states.seed));
  if (fault) return failed(fault);

  const mayMove = check.sorted_by ?? check.one_per ?? check.any_order;
  const records = mayMove ? recordRows(model, area, end.columns) : [];
  const seed = check.one_per && sideOf(layoutOf(states.seed));
  const source = seed ?? end;
  const pool = new Map<string, number[]>();
  for (const row of (seed
    ? recordRows(seed.layout, { ...area, rows: seed.layout.rows.length }, seed.columns)
    : [...records]
  ).reverse())
    if (!pool.get(signatureOf(source, row))?.push(row)) pool.set(signatureOf(source, row), [row]);

  const origins: Origin[] = [];
  for (let row = area.row; row < area.row + area.rows; row++) {
    if (row >= area.row + records.length) {
      const isSame = graded.columns.every(
        (it, i) => graded.layout.at(row, it)?.value === model.at(row, end.columns[i]!)?.value,
      );
      if (
        !isSame &&
        signatureOf(graded, row) !== signatureOf(end, row) &&
        !(check.new_rows?.includes(row + 1) && saysAsMuch(graded, end, row))
      )
        return failed(`row ${row + 1} is ${rowWords(graded, row)}, not ${rowWords(end, row)}`);
      origins.push({ layout: model, columns: end.columns, row });
      continue;
    }
    const copies = pool.get(signatureOf(graded, row)) ?? [];
    // Unless they were sorted, the rows that are kept come in the seed's order.
    if (seed && !check.sorted_by && !check.any_order)
      while (copies.at(-1)! < (origins.at(-1)?.row ?? -1)) copies.pop();
    const from = copies.pop();
    if (from === undefined)
      return failed(`row ${row + 1} is ${rowWords(graded, row)}, which does not belong there`);
    origins.push({ ...source, row: from });
  }

  const keys = (check.sorted_by ?? []).map((it) => ({
    ...it,
    column: sideOf(source.layout, [columnOf(it.column)]).columns[0]!,
  }));
  const unsorted = records.findIndex(
    (_, i) => i > 0 && compareRows(source.layout, origins[i - 1]!.row, origins[i]!.row, keys) > 0,
  );
  if (unsorted > 0) return failed(`row ${records[unsorted]! + 1} belongs above row ${records[unsorted]}`);
  const keyColumns = check.one_per?.map(columnOf);
  const kept =
    keyColumns &&
    new Set(records.map((it) => duplicateKey(graded.layout, it, sideOf(graded.layout, keyColumns).columns)));
  const missing = kept && records.find((it) => !kept.has(duplicateKey(model, it, keyColumns)));
  if (missing !== undefined)
    return failed(`no row is left for ${rowWords({ ...end, columns: keyColumns! }, missing)}`);
  return outcomeOf(
    origins.flatMap((origin, i) => cellFaults(graded, area.row + i, origin, end, !!check.new_rows)),
  );
}

/** "Play sand (found late)" says "play sand". */
function saysAsMuch(graded: Side, end: Side, row: number): boolean {
  return graded.columns.every((column, i) => {
    const [found, wanted] = [graded.layout.at(row, column), end.layout.at(row, end.columns[i]!)];
    return (
      found?.value === wanted?.value ||
      (isText(found) &&
        isText(wanted) &&
        ` ${plainWords(found.value)} `.includes(` ${plainWords(wanted.value)} `))
    );
  });
}

function columnFault(graded: Side, end: Side, area: Area, seed: () => Layout): string | undefined {
  const headings = end.columns.map((it) => end.layout.heading(it));
  const lost = headings.find(
    (it, i) =>
      graded.layout.heading(graded.columns[i]!) !== it || graded.columns[i]! < (graded.columns[i - 1] ?? -1),
  );
  if (lost) return `the column ${shown(lost)} is gone, or has moved`;
  const [idle, room] = [idleColumns(graded, area), newColumns(end, area).length];
  const added =
    idle.length > room
      ? idle.filter((it) => seed().columnHeaded(graded.layout.heading(it) ?? '') === undefined)
      : [];
  return added.length > room ? `it has ${added.length} new columns that no formula reads` : undefined;
}

/** Other columns that are filled in the table's first row, from its left edge on. */
function newColumns({ layout, columns }: Side, { row, column, columns: width }: Area): number[] {
  return layout.columns.filter(
    (it) =>
      it >= column &&
      it < column + width + SPARE_COLUMNS &&
      !columns.includes(it) &&
      (layout.at(row, it) ?? layout.at(row - 1, it)),
  );
}

/** A helper column is read by a formula. One that is not may be a second guess at the answer. */
function idleColumns(side: Side, area: Area): number[] {
  const formulas = (side.layout.rows[area.row] ?? []).map((it) => it?.formula).join(' ');
  return newColumns(side, area).filter(
    (it) => !new RegExp(`(?<![A-Z!$])\\$?${columnName(it)}\\$?${area.row + 1}\\b`).test(formulas),
  );
}

/** A row's formulas and comments go with it. */
function cellFaults(graded: Side, row: number, origin: Origin, end: Side, mayRewrite: boolean): string[] {
  const hasMoved =
    graded.columns.some((it, i) => it !== end.columns[i]) ||
    graded.layout.width !== end.layout.width ||
    graded.layout !== Layout.of(graded.layout.sheet);
  return graded.columns.flatMap((column, i) => {
    const [found, wanted] = [graded.layout.at(row, column), origin.layout.at(origin.row, origin.columns[i]!)];
    if (found?.comment !== wanted?.comment || found?.link !== wanted?.link)
      return `the comment or link of ${address(row, column)} has changed`;
    if (!found?.formula && !wanted?.formula) return [];
    const isSame =
      found?.formula !== undefined &&
      wanted?.formula !== undefined &&
      ((mayRewrite &&
        /[A-Z]\$?\d/.test(found.formula) &&
        Math.abs(Number(found.value) - Number(wanted.value)) < 1e-6) ||
        found.formula === end.layout.at(row, end.columns[i]!)?.formula ||
        relativeForm(found.formula, row, column) ===
          relativeForm(wanted.formula, origin.row, origin.columns[i]!) ||
        // A formula's references shift with the rows and columns, but nothing else in it does.
        ((hasMoved || origin.layout !== end.layout) &&
          withoutReferences(found.formula) === withoutReferences(wanted.formula)));
    return isSame ? [] : `the formula of ${address(row, column)} has changed`;
  });
}
