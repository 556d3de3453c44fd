import type { Recording } from '../../../engine/capture/types';
import { compact } from '../../../engine/formats/compact';
import { columnKeys } from '../../../engine/formats/table/column-keys';
import type { Table } from '../../../engine/formats/table/index';
import {
  address as addressOf,
  columnIndex,
  columnName,
  rowIndex,
} from '../../../engine/formats/office/references';
import { ShownCells } from '../../../engine/formats/workbook/formula/shown-cells';
import type { Cell, Sheet, Workbook } from '../../../engine/formats/workbook/model';
import { parsePointer, printPointer } from '../../../engine/pointer/pointer';
import { jsonEqual, own, type Json } from '../../../engine/base/json-value';
import { cut, shown as shownValue } from '../../../engine/base/shown';
import type { SqliteTable, SqliteView } from '../../../engine/formats/types';
import { finder, focusIn, lastOnly, newcomerTest, sidesOf, viewOf, windowOf } from './source';
import type { Grid, GridCell, GridRow, Path, RowsQuestion } from './types';

const SHOWN_LENGTH = 200;

export interface GridQuestion extends RowsQuestion {
  /** Which sheet or table. */
  part: number;
  fromColumn: number;
  columnCount: number;
}

/** A sheet, a CSV file or a database's table. */
interface Matrix {
  columns: string[];
  height: number;
  changedRows: Set<number>;
  rowOf(path: Path): number | undefined;
  rowPath(row: number): Path | undefined;
  rowsHolding(holds: (text: string) => boolean): number[];
  cell(row: number, column: number): GridCell;
}

const lastMatrix = lastOnly<Matrix>();
const lastRows = lastOnly<number[]>();

export function gridRows(recording: Recording, question: GridQuestion): Grid {
  const { file, state, part, search, fromColumn, columnCount } = question;
  const focus = focusIn(recording, question, sidesOf(recording, state).shown.lensFor(file));
  const matrix = lastMatrix(recording, [file, state, part], () => matrixOf(recording, question));
  // What the seed has and the end lacks was removed.
  const cellAt = (row: number, column: number): GridCell => {
    const cell = matrix.cell(row, column);
    return state === 'seed' && cell.mark === 'added' ? { ...cell, mark: 'removed' } : cell;
  };
  const rows = lastRows(recording, [file, state, part, search], () =>
    search ? matrix.rowsHolding(finder(search)) : Array.from({ length: matrix.height }, (_, row) => row),
  );
  const columns = matrix.columns.slice(fromColumn, fromColumn + columnCount);
  const named = focus ? matrix.rowOf(parsePointer(focus)) : undefined;
  const wanted = Number.isInteger(named) ? named : undefined;
  const at = rows.findIndex((row) => (wanted === undefined ? matrix.changedRows.has(row) : row === wanted));
  const show = (row: number): GridRow => ({
    label: String(row + 1),
    path: matrix.rowPath(row),
    cells: columns.map((_, offset) => cellAt(row, fromColumn + offset)),
  });
  const isWanted = ({ mark, path, text }: GridCell): boolean =>
    search
      ? finder(search)(text)
      : wanted === undefined
        ? mark !== undefined
        : `${focus}/`.startsWith(`${printPointer(path)}/`);
  const row = rows[Math.max(0, at)];
  const focusColumn =
    row === undefined ? 0 : matrix.columns.findIndex((_, column) => isWanted(matrix.cell(row, column)));
  return {
    ...windowOf(rows, question, at, show),
    columns,
    fromColumn,
    columnCount: matrix.columns.length,
    focusColumn: Math.max(0, focusColumn),
  };
}

function matrixOf(recording: Recording, { file, state, part }: GridQuestion): Matrix {
  const sides = sidesOf(recording, state);
  const lens = sides.shown.lensFor(file);
  const both = <View>(): (View | undefined)[] => [
    viewOf(sides.shown, file, lens),
    viewOf(sides.other, file, lens),
  ];
  if (lens === 'workbook') {
    const [book, other] = both<Workbook>();
    const sheet = book?.sheets[part] ?? { name: '', cells: {} };
    const otherSheet = other?.sheets.find(({ name }) => name === sheet.name) ?? other?.sheets[part];
    return sheetMatrix(shownCellsOf(book, sheet), shownCellsOf(other, otherSheet), part);
  }
  if (lens === 'table') {
    const [table, other] = both<Table>();
    const keys = columnKeys(table?.header ?? []);
    const cellsOf = (it?: Table): Json[][] =>
      it?.rows.map((row) => keys.map((key) => own(row, key) ?? '')) ?? [];
    return recordMatrix(keys, keys, ['rows'], cellsOf(table), cellsOf(other), []);
  }
  const [database, other] = both<SqliteView>();
  const name = Object.keys(database?.tables ?? {})[part] ?? '';
  const { columns, primary_key, rows } = tableOf(database, name);
  const key = primary_key.map((column) => columns.indexOf(column));
  const steps = columns.map((_, index) => String(index));
  return recordMatrix(columns, steps, ['tables', name, 'rows'], rows, tableOf(other, name).rows, key);
}

export function tableOf(database: SqliteView | undefined, name: string): SqliteTable {
  const table = own(database?.tables ?? {}, name);
  return table && 'rows' in table ? table : { columns: [], primary_key: [], rows: [], truncated: false };
}

function recordMatrix(
  columns: string[],
  steps: Path,
  base: Path,
  rows: Json[][],
  others: Json[][],
  key: number[],
): Matrix {
  const isNew = newcomerTest(others);
  const changedRows = new Set(rows.flatMap((row, index) => (isNew(row) ? [index] : [])));
  const keyOf = (row: Json[]): string =>
    JSON.stringify(key.length ? key.map((column) => row[column]) : row[0]);
  const gone = others.filter(newcomerTest(rows));
  const earlier = new Map(gone.map((row) => [keyOf(row), row]));
  return {
    columns,
    height: rows.length,
    changedRows,
    rowOf: (path) => (base.every((step, at) => path[at] === step) ? Number(path[base.length]) : undefined),
    rowPath: (row) => [...base, String(row)],
    rowsHolding: (holds) =>
      rows.flatMap((row, index) => (row.some((it) => holds(textOf(it))) ? [index] : [])),
    cell(row, column) {
      const value = rows[row]![column] ?? null;
      const path = [...base, String(row), steps[column]!];
      const cell = { text: cut(textOf(value), SHOWN_LENGTH), path, isNumber: typeof value === 'number' };
      if (!changedRows.has(row)) return cell;
      const other = earlier.get(keyOf(rows[row]!));
      if (!other) return { ...cell, mark: 'added' };
      return jsonEqual(other[column], value)
        ? cell
        : { ...cell, mark: 'changed', tip: otherwise(other[column]) };
    },
  };
}

/** With the look that a conditional format gives them. */
function shownCellsOf(book: Workbook | undefined, sheet: Sheet | undefined): Sheet['cells'] {
  if (!book || !sheet?.conditional_formats) return sheet?.cells ?? {};
  const shown = new ShownCells(book, sheet);
  const cells = Object.entries(sheet.cells).map(([address, cell]) => {
    const { fill, color, bold, italic } = shown.lookAt(address);
    return [address, compact({ ...cell, fill, color, bold, italic })];
  });
  return Object.fromEntries(cells);
}

function sheetMatrix(cells: Sheet['cells'], others: Sheet['cells'], index: number): Matrix {
  const differs = (address: string): boolean => !jsonEqual(cells[address] as Json, others[address] as Json);
  const changedRows = new Set<number>();
  let [height, width] = [0, 0];
  for (const address of new Set([...Object.keys(cells), ...Object.keys(others)])) {
    const [row, column] = [rowIndex(address), columnIndex(address)];
    [height, width] = [Math.max(height, row + 1), Math.max(width, column + 1)];
    if (differs(address)) changedRows.add(row);
  }
  return {
    // One spare row and column, where a check can say that nothing was written.
    columns: Array.from({ length: width + 1 }, (_, column) => columnName(column)),
    height: height + 1,
    changedRows,
    rowOf: (path) => (path[2] === 'cells' && path[3] ? rowIndex(path[3]) : undefined),
    rowPath: () => undefined,
    rowsHolding(holds) {
      const found = Object.entries(cells).filter(([, it]) => holds(`${it.value ?? ''} ${it.formula ?? ''}`));
      return [...new Set(found.map(([address]) => rowIndex(address)))].sort((a, b) => a - b);
    },
    cell(row, column) {
      const address = addressOf(row, column);
      const cell: Cell = cells[address] ?? {};
      const changed = differs(address);
      return {
        text: cut(textOf(cell.value ?? ''), SHOWN_LENGTH),
        path: ['sheets', String(index), 'cells', address],
        isNumber: typeof cell.value === 'number',
        mark: changed ? (others[address] ? 'changed' : 'added') : undefined,
        tip: [cell.formula, changed && otherwise(others[address]?.value)].filter(Boolean).join('\n'),
        format: cell,
      };
    },
  };
}

function otherwise(value: Json | undefined): string {
  return `In the other state: ${shownValue(value)}`;
}

function textOf(value: Json): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return value === null ? 'NULL' : typeof value === 'object' ? shownValue(value) : String(value);
}
