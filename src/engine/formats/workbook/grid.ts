import { jsonEqual } from '../../base/json-value';
import { LIMITS, LimitError } from '../../base/limits';
import { compact, isEmpty, unless } from '../compact';
import type { TextFormat } from '../office/model';
import { address, columnIndex, columnName, rowIndex } from '../office/references';
import { formatted, visible, type Run } from '../office/text';
import type { Cell, CellContent, CellFormat, Line, Paint, Sheet } from './model';

/** A stretch this long is taken to run to the sheet's edge, which each format puts somewhere else. */
const WIDE = 200;
const TALL = 20_000;

export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

interface Stretch {
  start: number;
  count: number;
  line: Line;
}

/** Without what is off, and without the workbook's default font. */
export function cellFormat(format: CellFormat, defaults: TextFormat): CellFormat {
  return visible({
    ...format,
    font: unless(format.font, defaults.font),
    size: unless(format.size, defaults.size),
  });
}

/** A text cell whose runs are formatted over the cell's own format. */
export function richCell(runs: Run[], format: CellFormat, defaults: TextFormat): Cell {
  const { number_format, fill, borders, align, vertical_align, wrap, shrink, indented, rotation, unlocked } =
    format;
  const { text, ...shared } = formatted(runs);
  const rest = {
    number_format,
    fill,
    borders,
    align,
    vertical_align,
    wrap,
    shrink,
    indented,
    rotation,
    unlocked,
  };
  return { value: text, ...cellFormat({ ...shared, ...rest }, defaults) };
}

/** A format for numbers does nothing to a text, and LibreOffice lends a heading that of the dates below it. */
function withoutIdleFormat(cell: Cell): Cell {
  const isText = typeof cell.value === 'string' && !cell.type && !cell.formula;
  if (isText && cell.number_format && !/@|^;;;/.test(cell.number_format)) delete cell.number_format;
  return cell;
}

/** Collects one sheet's cells and lines, however its format stores them. */
export class Grid {
  private readonly cells: Record<string, Cell> = {};
  private readonly stretches = { rows: [] as Stretch[], columns: [] as Stretch[] };
  private readonly painted: (Area & { paint: Paint })[] = [];
  private count = 0;

  set(row: number, column: number, cell: Cell): void {
    this.spend(1);
    this.cells[address(row, column)] = withoutIdleFormat(cell);
  }

  /** The same cell throughout an area. */
  fill({ row, rows, column, columns }: Area, cell: Cell): void {
    this.spend(rows * columns);
    withoutIdleFormat(cell);
    for (let i = 0; i < rows * columns; i++)
      this.cells[address(row + Math.floor(i / columns), column + (i % columns))] = cell;
  }

  /** Adds to a cell, whether or not it holds anything yet. */
  annotate(cell: string, extra: CellContent): void {
    const key = address(rowIndex(cell), columnIndex(cell));
    this.cells[key] = { ...this.cells[key], ...extra };
  }

  /** Of an empty cell's format, only fill and borders show. */
  paint(area: Area, { fill, borders }: CellFormat): void {
    if (fill || borders) this.painted.push({ ...area, paint: compact({ fill, borders }) });
  }

  describe(axis: 'rows' | 'columns', start: number, count: number, fields: Line): void {
    const line = compact(fields);
    if (isEmpty(line)) return;
    const last = this.stretches[axis].at(-1);
    if (last && last.start + last.count === start && jsonEqual(last.line, line)) last.count += count;
    else this.stretches[axis].push({ start, count, line });
  }

  finish(): Pick<Sheet, 'cells' | 'rows' | 'columns' | 'column_width' | 'fill' | 'borders'> {
    const rows = this.lines(this.stretches.rows, TALL, (row) => String(row + 1));
    const column_width = this.stretches.columns.findLast((it) => it.count >= WIDE)?.line.width;
    const unusual = this.stretches.columns
      .map((it) => ({ ...it, line: compact({ ...it.line, width: unless(it.line.width, column_width) }) }))
      .filter((it) => !isEmpty(it.line));
    const columns = this.lines(unusual, WIDE, columnName);
    const whole = this.painted.find((area) => area.rows >= TALL && area.columns >= WIDE)?.paint ?? {};
    const linePaint = new Map<string, Paint>();
    const paintLine = (lines: Record<string, Line>, key: string, paint: Paint): void => {
      linePaint.set(key, paint);
      if (!jsonEqual(paint, whole)) lines[key] = { ...lines[key], ...paint };
    };
    const small = this.painted.filter(({ row, column, paint, ...size }) => {
      if (size.rows < TALL && size.columns < WIDE) return true;
      if (size.rows < TALL) this.each(row, size.rows, (it) => paintLine(rows, String(it + 1), paint));
      else if (size.columns < WIDE)
        this.each(column, size.columns, (it) => paintLine(columns, columnName(it), paint));
      return false;
    });
    for (const area of small) {
      this.each(area.row, area.rows, (row) =>
        this.each(area.column, area.columns, (column) => {
          const inherited = linePaint.get(String(row + 1)) ?? linePaint.get(columnName(column)) ?? whole;
          const key = address(row, column);
          if (!jsonEqual(area.paint, inherited)) this.cells[key] = { ...area.paint, ...this.cells[key] };
        }),
      );
    }
    return { cells: this.cells, ...compact({ rows, columns, column_width }), ...whole };
  }

  /** A stretch that runs to the edge is one entry, with a key such as `F:`. */
  private lines(
    stretches: Stretch[],
    endless: number,
    nameOf: (index: number) => string,
  ): Record<string, Line> {
    const lines: Record<string, Line> = {};
    for (const { start, count, line } of stretches) {
      if (count >= endless && stretches.every((it) => it.start <= start)) lines[`${nameOf(start)}:`] = line;
      else if (count >= endless) lines[`${nameOf(start)}:${nameOf(start + count - 1)}`] = line;
      else this.each(start, count, (index) => (lines[nameOf(index)] = { ...lines[nameOf(index)], ...line }));
    }
    return lines;
  }

  private each(start: number, count: number, visit: (index: number) => void): void {
    this.spend(count);
    for (let index = start; index < start + count; index++) visit(index);
  }

  /** Called before a repeated cell is spelled out, so that a small file cannot fill the memory. */
  private spend(cells: number): void {
    if (!((this.count += cells) <= LIMITS.nodes))
      throw new LimitError(`a sheet has more than ${LIMITS.nodes} cells`);
  }
}
