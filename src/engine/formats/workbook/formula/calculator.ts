import { format } from 'numfmt';
import { address, columnIndex, relativeForm, rowIndex } from '../../office/references';
import type { Area } from '../grid';
import { Layout } from '../layout';
import type { Cell, Sheet, Workbook } from '../model';
import { plainValue } from '../values';
import { compile, type Cells, type Compiled } from './compile';
import {
  errorNamed,
  ERRORS,
  first,
  Matrix,
  Unsupported,
  type Operand,
  type Origin,
  type Scalar,
} from './operands';

/** Cells that one calculator may go through: a SUMIF in each of many rows takes quadratic time. */
const BUDGET = 20_000_000;
/** A range this long is taken to run to the sheet's edge. */
const ENDLESS = 5000;

export interface CalculatorOptions {
  /** Stands in for what a cell without a formula holds. Undefined leaves it as it is. */
  input?(sheet: string, cell: string): Scalar | undefined;
  /** Told of each cell without a formula that is read. */
  onRead?(sheet: string, cell: string, inRange: boolean): void;
}

export type Result = { value: Scalar; isCertain: boolean } | { lacks: string };

const compiled = new WeakMap<Workbook, Map<string, Compiled | Unsupported>>();

const arrays = new WeakMap<Sheet, Map<string, string>>();

/** Works out a workbook's formulas from its typed cells alone, whatever results the file stores. */
export class Calculator implements Cells {
  private readonly sheets: Map<string, Sheet>;
  private readonly results = new Map<string, Result>();
  private readonly ranges = new Map<string, { matrix: Matrix; isCertain: boolean }>();
  private extent?: { rows: number; columns: number };
  private spent = 0;
  /** Of the formula that is being worked out, and all that it has read. */
  private isCertain = true;

  constructor(
    private readonly book: Workbook,
    private readonly options: CalculatorOptions = {},
  ) {
    this.sheets = new Map(book.sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
  }

  /** The result of one cell, or what the engine lacks to work it out. */
  resultAt(sheet: string, cell: string): Result {
    return this.attempt(() => this.valueAt(this.sheets.get(sheet.toLowerCase())!, cell, false));
  }

  /** A formula that was written for `home`, as it works out at `at`: a rule's, or a validation's. */
  evaluate(formula: string, home: Origin, at = home): Operand | undefined {
    let operand: Operand | undefined;
    this.attempt(() => first((operand = this.compiledAt(formula, home).run(at, this))));
    return operand;
  }

  /** Whether the cell is a formula's, which for an array formula only the first cell says. */
  isComputed(sheet: Sheet, cell: string): boolean {
    return sheet.cells[cell]?.formula !== undefined || this.arraysOf(sheet).has(cell);
  }

  read(name: string, area: Area): Operand {
    const sheet = this.sheets.get(name.toLowerCase());
    if (!sheet || area.row < 0 || area.column < 0) return ERRORS.ref;
    if (area.rows * area.columns === 1) return this.valueAt(sheet, address(area.row, area.column), false);
    const key = `${sheet.name}!${area.row} ${area.column} ${area.rows} ${area.columns}`;
    const known = this.ranges.get(key);
    if (known) {
      this.isCertain &&= known.isCertain;
      return known.matrix;
    }
    const { rows, columns } = this.clipped(area);
    this.spend(rows * columns * 10);
    const values = Array.from({ length: rows }, (_, i) =>
      Array.from({ length: columns }, (_, j) =>
        this.valueAt(sheet, address(area.row + i, area.column + j), true),
      ),
    );
    const matrix = new Matrix(values, { sheet: sheet.name, row: area.row, column: area.column });
    this.ranges.set(key, { matrix, isCertain: this.isCertain });
    return matrix;
  }

  named(name: string, at: Origin): Operand {
    const alike = (this.book.names ?? []).filter((it) => it.name.toLowerCase() === name.toLowerCase());
    const found = alike.find((it) => it.sheet === at.sheet) ?? alike.find((it) => !it.sheet);
    if (!found) throw new Unsupported(`the name ${name}`);
    const { run, isCertain } = this.compiledAt(found.refers_to, { ...at, row: 0, column: 0 });
    // The formats differ in the cell from which a name's relative reference counts.
    this.isCertain &&= isCertain && !/[!:][A-Z]|[A-Z]\d/.test(found.refers_to.replace(/^.*!/, '!'));
    return run({ ...at, row: 0, column: 0 }, this);
  }

  isHidden(sheet: string, row: number): boolean {
    return this.sheets.get(sheet.toLowerCase())?.rows?.[row + 1]?.hidden ?? false;
  }

  spend(cells: number): void {
    if ((this.spent += cells) > BUDGET) throw new Unsupported('the time for so many cells');
  }

  private attempt(work: () => Scalar): Result {
    const outer = this.isCertain;
    this.isCertain = true;
    try {
      return { value: work(), isCertain: this.isCertain };
    } catch (error) {
      // The library throws on some odd operands, and a long chain of formulas may overflow the stack.
      return { lacks: error instanceof Unsupported ? error.message : 'a way through this formula' };
    } finally {
      this.isCertain = outer;
    }
  }

  private valueAt(sheet: Sheet, name: string, inRange: boolean): Scalar {
    const cell = sheet.cells[name];
    const owner = cell?.formula ? name : this.arraysOf(sheet).get(name);
    if (!owner) {
      if (cell?.value === undefined) return null;
      this.options.onRead?.(sheet.name, name, inRange);
      return this.options.input?.(sheet.name, name) ?? scalarOf(cell);
    }
    const key = `${sheet.name}!${name}`;
    let result = this.results.get(key);
    if (!result) {
      this.results.set(key, { lacks: 'a formula that reads itself' });
      this.results.set(key, (result = this.attempt(() => this.workOut(sheet, name, owner))));
    }
    if ('lacks' in result) throw new Unsupported(result.lacks);
    this.isCertain &&= result.isCertain;
    return result.value;
  }

  private workOut(sheet: Sheet, name: string, owner: string): Scalar {
    const { formula, array } = sheet.cells[owner]!;
    const at = { sheet: sheet.name, row: rowIndex(owner), column: columnIndex(owner) };
    const { run, isCertain } = this.compiledAt(formula!, at);
    const result = run(at, this);
    // Text in arithmetic, and so whether there is an error, depends on the application's settings.
    this.isCertain &&= isCertain && !(result instanceof Matrix) && !(result instanceof Error);
    if (!(result instanceof Matrix)) return result ?? 0;
    // Outside an array formula, a range stands for its cell in the formula's own row or column.
    const from = array ? at : (result.origin ?? at);
    const row = result.height > 1 ? rowIndex(name) - from.row : 0;
    const value = result.rows[row]?.[result.width > 1 ? columnIndex(name) - from.column : 0];
    return value === undefined ? ERRORS.value : (value ?? 0);
  }

  /** A formula that was filled down is parsed once. */
  private compiledAt(formula: string, home: Origin): Compiled {
    const known = compiled.get(this.book) ?? compiled.set(this.book, new Map()).get(this.book)!;
    const key = relativeForm(formula, home.row, home.column);
    if (!known.has(key)) {
      try {
        known.set(key, compile(formula, home));
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        known.set(key, error);
      }
    }
    const found = known.get(key)!;
    if (found instanceof Unsupported) throw found;
    return found;
  }

  /** Each cell of an array formula, with the cell that holds the formula. */
  private arraysOf(sheet: Sheet): Map<string, string> {
    let owners = arrays.get(sheet);
    if (owners) return owners;
    arrays.set(sheet, (owners = new Map()));
    for (const name of Layout.of(sheet).formulas) {
      const last = sheet.cells[name]!.array?.split(':')[1];
      if (!last) continue;
      this.spend((rowIndex(last) - rowIndex(name) + 1) * (columnIndex(last) - columnIndex(name) + 1) * 10);
      for (let row = rowIndex(name); row <= rowIndex(last); row++)
        for (let column = columnIndex(name); column <= columnIndex(last); column++)
          owners.set(address(row, column), name);
    }
    return owners;
  }

  /** Cut at the same row on every sheet, so that two whole columns stay equally long. */
  private clipped({ row, column, rows, columns }: Area): Pick<Area, 'rows' | 'columns'> {
    if (rows < ENDLESS && columns < ENDLESS) return { rows, columns };
    if (!this.extent) {
      const extent = (this.extent = { rows: 2, columns: 2 });
      for (const { rows, width } of this.book.sheets.map(Layout.of)) {
        extent.rows = Math.max(extent.rows, rows.length);
        extent.columns = Math.max(extent.columns, width);
      }
    }
    const cut = (length: number, room: number): number =>
      length < ENDLESS ? length : Math.min(length, Math.max(2, room));
    return { rows: cut(rows, this.extent.rows - row), columns: cut(columns, this.extent.columns - column) };
  }
}

function scalarOf(cell: Cell): Scalar {
  return cell.type === 'error' ? errorNamed(String(cell.value)) : (plainValue(cell) ?? null);
}

/** The text that a value shows as under a number format. */
export function formatted(value: Scalar, code: string | undefined): string {
  if (value instanceof Error) return value.message;
  return format(code ?? 'General', value ?? '', { throws: false });
}
