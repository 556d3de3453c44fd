import type { XmlElement } from '../../types';
import { childElements, firstChild } from '../../xml/tree';
import { compact, ifSet, unless } from '../../compact';
import { textFormat } from '../../office/odf/formats';
import { linesOf, readRuns } from '../../office/odf/runs';
import { repeatOf } from '../../office/odf/table';
import { address, fromOdfFormula, MAX_COLUMNS, rangeOf } from '../../office/references';
import { points, tenths, whole } from '../../office/units';
import { Grid, richCell, type Area } from '../grid';
import type { Cell, CellContent } from '../model';
import { dateValue, numberValue, timeValue, withFormula } from '../values';
import type { OdsStyles } from './styles';

const USUAL_WIDTH = 64;

/** Walks a sheet's columns and rows once. A repeated empty cell costs the same as one. */
export class OdsCells {
  readonly grid = new Grid();
  readonly merges: string[] = [];
  /** Print titles, as `1:2` or `A:A`. */
  readonly repeated: string[] = [];
  readonly validated = new Map<string, Area[]>();
  /** Shapes and frames that are anchored to a cell. */
  readonly drawn: XmlElement[] = [];
  /** Each column's cell style, and the column at which the next style starts. */
  private readonly columnStyles: { name: string | undefined; end: number }[] = [];
  private row = 0;

  constructor(
    table: XmlElement,
    private readonly styles: OdsStyles,
  ) {
    this.visit(table, 0);
  }

  private visit(parent: XmlElement, group: number): void {
    for (const child of childElements(parent)) {
      const [row, column] = [this.row, this.columnStyles.length];
      if (child.name === 'table:table-column') this.readColumn(child, group);
      else if (child.name === 'table:table-row') this.readRow(child, group);
      else if (child.name === 'table:shapes') this.drawn.push(...childElements(child));
      else if (child.name.startsWith('table:table-'))
        this.visit(child, group + Number(child.name.endsWith('-group')));
      if (child.name === 'table:table-header-rows') this.repeated.push(`${row + 1}:${this.row}`);
      if (child.name === 'table:table-header-columns') {
        this.repeated.push(
          `${address(0, column)}:${address(0, this.columnStyles.length - 1)}`.replaceAll('1', ''),
        );
      }
    }
  }

  private readColumn(element: XmlElement, group: number): void {
    const { attributes } = element;
    const start = this.columnStyles.length;
    const count = Math.min(repeatOf(element), MAX_COLUMNS - start);
    const style = { name: attributes['table:default-cell-style-name'], end: start + count };
    for (let i = 0; i < count; i++) this.columnStyles.push(style);
    const hidden = isHidden(element);
    const { box } = this.styles.style('table-column', attributes['table:style-name']);
    const width = hidden ? undefined : unless(whole(points(box['style:column-width'])), USUAL_WIDTH);
    this.grid.describe('columns', start, count, {
      width,
      hidden,
      group: unless(group, 0),
      page_break: box['fo:break-before'] === 'page',
    });
  }

  private readRow(element: XmlElement, group: number): void {
    const { attributes } = element;
    const { box } = this.styles.style('table-row', attributes['table:style-name']);
    const [row, rows] = [this.row, repeatOf(element)];
    this.row += rows;
    this.grid.describe('rows', row, rows, {
      height:
        box['style:use-optimal-row-height'] === 'true' ? undefined : tenths(points(box['style:row-height'])),
      hidden: isHidden(element),
      group: unless(group, 0),
      page_break: box['fo:break-before'] === 'page',
    });
    let column = 0;
    for (const cell of childElements(element)) {
      const end = Math.min(column + repeatOf(cell), MAX_COLUMNS);
      const own = cell.attributes['table:style-name'] ?? attributes['table:default-cell-style-name'];
      while (column < end) {
        const inherited = own === undefined ? this.columnStyles[column] : undefined;
        const columns = Math.min(end, inherited?.end ?? end) - column;
        this.readCell(cell, { row, rows, column, columns }, own ?? inherited?.name);
        column += columns;
      }
    }
  }

  private readCell(element: XmlElement, area: Area, style: string | undefined): void {
    const { attributes } = element;
    const span = (kind: string): string | undefined =>
      ifSet(
        attributes[`table:number-${kind}rows-spanned`] ?? attributes[`table:number-${kind}columns-spanned`],
        () => {
          const count = (axis: string): number =>
            Number(attributes[`table:number-${kind}${axis}-spanned`] ?? 1);
          return rangeOf(area.row, area.column, count('rows'), count('columns'));
        },
      );
    const merge = span('');
    if (merge?.includes(':')) this.merges.push(merge);
    ifSet(attributes['table:content-validation-name'], (name) => {
      if (!this.validated.has(name)) this.validated.set(name, []);
      this.validated.get(name)!.push(area);
    });
    const cell = this.cellOf(element, style);
    if (cell) this.grid.fill(area, Object.assign(cell, compact({ array: span('matrix-') })));
    else this.grid.paint(area, this.styles.formatOf(style));
    for (const child of childElements(element)) {
      if (child.name === 'office:annotation')
        this.grid.annotate(address(area.row, area.column), { comment: linesOf(child) });
      else if (child.name.startsWith('draw:')) this.drawn.push(child);
    }
  }

  private cellOf(element: XmlElement, style: string | undefined): Cell | undefined {
    const format = this.styles.formatOf(style);
    const formula = element.attributes['table:formula'];
    const typed = typedValue(element);
    const text = typed ? undefined : this.textOf(element, style);
    if (formula)
      return Object.assign(
        withFormula(typed ?? { value: text?.value ?? '' }, fromOdfFormula(formula)),
        format,
      );
    return typed ? Object.assign(typed, format) : text?.value ? text : undefined;
  }

  private textOf(element: XmlElement, style: string | undefined): Cell | undefined {
    const lines = childElements(element, 'text:p');
    if (lines.length === 0) return ifSet(element.attributes['office:string-value'], (value) => ({ value }));
    const format = this.styles.formatOf(style);
    const isRich = lines.some((line) => firstChild(line, 'text:span') ?? firstChild(line, 'text:a'));
    const base = isRich
      ? {
          ...this.styles.defaultFont,
          ...compact(textFormat(this.styles.style('table-cell', style ?? 'Default').text)),
        }
      : {};
    const runs = lines.flatMap((line, index) => [
      { text: index ? '\n' : '', format: base },
      ...readRuns(line, base, this.styles),
    ]);
    return isRich
      ? richCell(runs, format, this.styles.defaultFont)
      : { value: runs.map((run) => run.text).join(''), ...format };
  }
}

function isHidden({ attributes }: XmlElement): boolean {
  return (attributes['table:visibility'] ?? 'visible') !== 'visible';
}

function typedValue(element: XmlElement): CellContent | undefined {
  const { attributes } = element;
  if (attributes['calcext:value-type'] === 'error') return { value: linesOf(element), type: 'error' };
  switch (attributes['office:value-type']) {
    case 'float':
    case 'percentage':
    case 'currency':
      return numberValue(Number(attributes['office:value']) || 0);
    case 'boolean':
      return { value: attributes['office:boolean-value'] === 'true' };
    case 'date':
      return dateValue(attributes['office:date-value'] ?? '');
    case 'time':
      return timeValue(secondsOf(attributes['office:time-value'] ?? ''));
    default: {
      // The paragraphs show what a number format adds to a text.
      const typed = attributes['office:string-value'];
      return typed && typed !== linesOf(element) ? { value: typed } : undefined;
    }
  }
}

function secondsOf(duration: string): number {
  const amount = (unit: string): number => Number(new RegExp(`([\\d.]+)${unit}`).exec(duration)?.[1] ?? 0);
  return (
    (duration.startsWith('-') ? -1 : 1) *
    (((amount('D') * 24 + amount('H')) * 60 + amount('M')) * 60 + amount('S'))
  );
}
