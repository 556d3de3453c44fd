// Where a sheet's table lies, and where its rows and columns are in another state of the sheet.
import { address, columnIndex, rowIndex } from '../office/references';
import type { Cell, Sheet, Workbook } from './model';

/** A title may stand above the headings, but not further up than this. */
const ROWS_SEARCHED = 20;

export function hasContent(cell: Cell | undefined): cell is Cell {
  return cell?.value !== undefined || cell?.formula !== undefined;
}

export function isText(cell: Cell | undefined): cell is Cell & { value: string } {
  return typeof cell?.value === 'string' && !cell.type && !cell.formula;
}

export function sheetNamed(book: Workbook | undefined, name: string): Sheet | undefined {
  return book?.sheets.find((it) => it.name === name);
}

/** A sheet's cells that hold something. Rows and columns count from 0. */
export class Layout {
  /** By row, then by column. Both lists have holes. */
  readonly rows: (Cell | undefined)[][] = [];
  readonly headingRow: number;
  /** Of every listed cell, empty ones too. Listing a large sheet's keys is slow, so it is done once. */
  readonly names: string[];
  readonly formulas: string[] = [];
  width = 0;

  private constructor(readonly sheet: Sheet) {
    for (const name of (this.names = Object.keys(sheet.cells))) {
      const [cell, column] = [sheet.cells[name], columnIndex(name)];
      if (!hasContent(cell)) continue;
      (this.rows[rowIndex(name)] ??= [])[column] = cell;
      if (cell.formula) this.formulas.push(name);
      this.width = Math.max(this.width, column + 1);
    }
    const top = Object.keys(this.rows).slice(0, ROWS_SEARCHED).map(Number);
    const counts = top.map((row) => this.rows[row]!.filter(Boolean).length);
    const usual = [...counts].sort((a, b) => a - b)[counts.length >> 1] ?? 0;
    const heads = (row: number, i: number): boolean =>
      counts[i]! >= Math.max(Math.min(2, usual), usual * 0.6) &&
      this.rows[row]!.filter(isText).length * 2 >= counts[i]!;
    const [first = 0] = top;
    // Headings may be mostly years, but a row of nothing but numbers and formulas is data.
    const mayHead = this.rows[first]?.some((it) => isText(it) || it?.type === 'date') ?? true;
    this.headingRow = top.find(heads) ?? (mayHead ? first : first - 1);
  }

  private static readonly known = new WeakMap<Sheet, Layout>();

  static of(sheet: Sheet): Layout {
    return Layout.known.get(sheet) ?? Layout.known.set(sheet, new Layout(sheet)).get(sheet)!;
  }

  /** As it would be with its headings in another row. */
  movedTo(headingRow: number): Layout {
    const down = headingRow - this.headingRow;
    if (down === 0) return this;
    const rows = down > 0 ? new Array<(Cell | undefined)[]>(down).concat(this.rows) : this.rows.slice(-down);
    return Object.assign(Object.create(this) as Layout, { rows, headingRow });
  }

  at(row: number, column: number): Cell | undefined {
    return this.rows[row]?.[column];
  }

  heading(column: number): string | undefined {
    const value = this.at(this.headingRow, column)?.value;
    return value === undefined ? undefined : String(value).trim();
  }

  /** The column with this heading, in any case. Of two, the one at `near`. */
  columnHeaded(heading: string, near = -1): number | undefined {
    const fits = (column: number): boolean =>
      this.heading(column)?.toLowerCase() === heading.trim().toLowerCase();
    return fits(near) ? near : this.columns.find(fits);
  }

  get columns(): number[] {
    return Array.from({ length: this.width }, (_, i) => i);
  }

  /** What was typed in a row, to know it by wherever it goes. Empty for a row with nothing typed. */
  signature(row: number, columns: readonly number[]): string {
    const cells = this.rows[row];
    let signature = '';
    let isBlank = true;
    for (const column of columns) {
      const typed = cells?.[column]?.formula ? undefined : cells?.[column]?.value;
      isBlank &&= typed === undefined;
      signature += `${typeof typed === 'string' ? '"' : ''}${typed ?? ''}\0`;
    }
    return isBlank ? '' : signature;
  }
}

/** Finds the cells of one sheet in another: a column by its heading, a row by what was typed in it. */
export class Alignment {
  private readonly columns = new Map<number, number>();
  private readonly takenColumns = new Set<number>();
  private pairedRows?: { rows: Map<number, number>; taken: Set<number> };

  private constructor(
    private readonly from: Layout,
    private readonly to: Layout,
  ) {
    for (const column of from.columns) {
      const heading = from.heading(column);
      const found = heading === undefined ? undefined : to.columnHeaded(heading, column);
      if (found === undefined || this.takenColumns.has(found)) continue;
      this.columns.set(column, found);
      this.takenColumns.add(found);
    }
  }

  private static readonly known = new WeakMap<Sheet, WeakMap<Sheet, Alignment>>();

  static of(from: Sheet, to: Sheet): Alignment {
    const targets = Alignment.known.get(from) ?? Alignment.known.set(from, new WeakMap()).get(from)!;
    return targets.get(to) ?? targets.set(to, new Alignment(Layout.of(from), Layout.of(to))).get(to)!;
  }

  /** Whether the other sheet has this column's heading. */
  sharesColumn(column: number): boolean {
    return this.columns.has(column);
  }

  /** Undefined where another column has come to stand in its place. */
  column(column: number): number | undefined {
    return this.columns.get(column) ?? (this.takenColumns.has(column) ? undefined : column);
  }

  row(row: number): number | undefined {
    const { rows, taken } = (this.pairedRows ??= this.pairRows());
    return rows.get(row) ?? (taken.has(row) ? undefined : row);
  }

  cell(name: string): string | undefined {
    const [row, column] = [this.row(rowIndex(name)), this.column(columnIndex(name))];
    return row === undefined || column === undefined ? undefined : address(row, column);
  }

  private pairRows(): { rows: Map<number, number>; taken: Set<number> } {
    const { from, to } = this;
    // A column that only one of them has filled says nothing about which row is which.
    const isFilled = (layout: Layout, column: number): number =>
      layout.rows.slice(0, ROWS_SEARCHED * 10).filter((cells) => cells[column] && !cells[column].formula)
        .length;
    const shared = [...this.columns].filter(
      ([a, b]) => Math.min(isFilled(from, a), isFilled(to, b)) > 2 || from.rows.length < 4,
    );
    const [mine, theirs] = [shared.map(([it]) => it), shared.map(([, it]) => it)];
    const waiting = new Map<string, number[]>();
    const [rows, taken, moved] = [new Map<number, number>(), new Set<number>(), new Map<number, string>()];
    const inPlace = new Set<number>();
    from.rows.forEach((_, row) => {
      const [a, b] = [from.rows[row]!, to.rows[row]];
      if (
        b &&
        mine.every((column, i) => a[column]?.value === b[theirs[i]!]?.value) &&
        mine.some((it) => a[it] && !a[it].formula)
      )
        return void inPlace.add(row);
      const signature = from.signature(row, mine);
      if (signature !== to.signature(row, theirs)) moved.set(row, signature);
      else if (signature) inPlace.add(row);
    });
    if (moved.size === 0) return { rows, taken };
    for (const row of Object.keys(to.rows).map(Number).reverse()) {
      const signature = inPlace.has(row) ? '' : to.signature(row, theirs);
      if (signature && !waiting.get(signature)?.push(row)) waiting.set(signature, [row]);
    }
    for (const [row, signature] of moved) {
      const found = waiting.get(signature)?.pop();
      if (found !== undefined) taken.add(rows.set(row, found).get(row)!);
    }
    return { rows, taken };
  }
}
