import type { XmlElement } from '../../types';
import { childElements, firstChild, wholeText } from '../../xml/tree';
import { memoize, numberOf, unless } from '../../compact';
import {
  columnIndex,
  MAX_COLUMNS,
  MAX_ROWS,
  normalFormula,
  plainRange,
  shiftFormula,
} from '../../office/references';
import { tenths, whole } from '../../office/units';
import { at, attributesAt, flag, textAt, type Maybe } from '../../office/xml';
import { richCell, type Grid } from '../grid';
import type { Cell, CellContent, CellFormat } from '../model';
import { temporalKind } from '../number-format';
import { dateValue, numberValue, timeValue, withFormula, type Epoch } from '../values';
import type { XlsxStyles } from './styles';

/** A width is stored in digits of the default font, and a digit is about this wide for its size. */
const DIGIT_WIDTH = 0.5;

/** What a workbook's sheets share. */
export interface Book {
  styles: XlsxStyles;
  strings: XmlElement[];
  epoch: Epoch;
}

export function stringOf(item: Maybe): string {
  const parts = childElements(item).map((it) =>
    it.name === 'r' ? textAt(it, 't') : it.name === 't' ? wholeText(it) : '',
  );
  return unescaped(parts.join(''));
}

function unescaped(text: string): string {
  if (!text.includes('_x') && !text.includes('\r')) return text;
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');
}

export function readColumns(sheet: XmlElement, { styles }: Book, grid: Grid): void {
  const usual = numberOf(attributesAt(sheet, 'sheetFormatPr').defaultColWidth);
  for (const { attributes } of childElements(at(sheet, 'cols'))) {
    const column = Number(attributes.min) - 1;
    const columns = Math.min(Number(attributes.max), MAX_COLUMNS) - column;
    const hidden = flag(attributes.hidden);
    const digits = hidden ? undefined : numberOf(attributes.width);
    const isUsual = digits === undefined || Math.abs(digits - (usual ?? 0)) < 0.02;
    grid.describe('columns', column, columns, {
      width: isUsual ? undefined : whole(digits * DIGIT_WIDTH * (styles.defaultFont.size ?? 11)),
      hidden,
      group: unless(numberOf(attributes.outlineLevel), 0),
    });
    grid.paint({ row: 0, rows: MAX_ROWS, column, columns }, styles.formatOf(attributes.style));
  }
  for (const { attributes } of childElements(at(sheet, 'colBreaks')))
    grid.describe('columns', Number(attributes.id), 1, { page_break: true });
}

export function readRows(sheet: XmlElement, book: Book, grid: Grid): void {
  const reader = new CellReader(book);
  const breaks = new Set(childElements(at(sheet, 'rowBreaks')).map((it) => Number(it.attributes.id)));
  let row = -1;
  for (const element of childElements(at(sheet, 'sheetData'), 'row')) {
    const { r, ht, customHeight, hidden, outlineLevel, customFormat, s } = element.attributes;
    row = r ? Number(r) - 1 : row + 1;
    grid.describe('rows', row, 1, {
      height: flag(customHeight) ? tenths(numberOf(ht)) : undefined,
      hidden: flag(hidden),
      group: unless(numberOf(outlineLevel), 0),
      page_break: breaks.delete(row),
    });
    if (flag(customFormat))
      grid.paint({ row, rows: 1, column: 0, columns: MAX_COLUMNS }, book.styles.formatOf(s));
    let column = -1;
    for (const source of childElements(element, 'c')) {
      column = source.attributes.r ? columnIndex(source.attributes.r) : column + 1;
      const format = book.styles.formatOf(source.attributes.s);
      const cell = reader.read(source, format, row, column);
      if (cell) grid.set(row, column, cell);
      else grid.paint({ row, rows: 1, column, columns: 1 }, format);
    }
  }
  for (const start of breaks) grid.describe('rows', start, 1, { page_break: true });
}

class CellReader {
  private readonly shared = new Map<string | undefined, { formula: string; row: number; column: number }>();
  private readonly kindOf = memoize(temporalKind);

  constructor(private readonly book: Book) {}

  /** Undefined for a cell that holds nothing. */
  read(source: XmlElement, format: CellFormat, row: number, column: number): Cell | undefined {
    const { t: type } = source.attributes;
    const stored = textAt(source, 'v') ?? '';
    const item = type === 's' && stored ? this.sharedString(stored) : firstChild(source, 'is');
    const formula = firstChild(source, 'f');
    if (item && !formula && firstChild(item, 'r')) return this.richText(item, format);
    const content = item ? { value: stringOf(item) } : this.valueOf(type, stored, format);
    if (formula) return Object.assign(this.withFormula(content, formula, row, column), format);
    return content.value === '' ? undefined : Object.assign(content, format);
  }

  private sharedString(index: string): XmlElement {
    const item = this.book.strings[Number(index)];
    if (!item) throw new Error(`a cell names the shared string ${index}, which is not there`);
    return item;
  }

  private richText(item: XmlElement, format: CellFormat): Cell {
    const { styles } = this.book;
    const { font, size, bold, italic, underline, strike, color, script } = {
      ...styles.defaultFont,
      ...format,
    };
    const runs = [...(textAt(item, 't') ? [item] : []), ...childElements(item, 'r')].map((run) => ({
      text: unescaped(textAt(run, 't') ?? ''),
      format: at(run, 'rPr')
        ? styles.font(at(run, 'rPr'))
        : { font, size, bold, italic, underline, strike, color, script },
    }));
    return richCell(runs, format, styles.defaultFont);
  }

  private valueOf(type: string | undefined, stored: string, format: CellFormat): CellContent {
    if (stored === '' || type === 'str') return { value: unescaped(stored) };
    if (type === 'b') return { value: flag(stored) };
    if (type === 'e') return { value: stored, type: 'error' };
    if (type === 'd') {
      const clock = /^T?(\d\d):(\d\d):([\d.]+)Z?$/.exec(stored);
      return clock
        ? timeValue(clock.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0))
        : dateValue(stored);
    }
    if (!Number.isFinite(Number(stored))) return { value: stored };
    return numberValue(Number(stored), this.kindOf(format.number_format), this.book.epoch);
  }

  private withFormula(result: CellContent, element: XmlElement, row: number, column: number): CellContent {
    const { t: type, si: group, ref } = element.attributes;
    let formula = normalFormula(wholeText(element));
    const first = type === 'shared' ? this.shared.get(group) : undefined;
    if (first && !formula) formula = shiftFormula(first.formula, row - first.row, column - first.column);
    else if (type === 'shared') this.shared.set(group, { formula, row, column });
    const content = formula ? withFormula(result, formula) : result;
    return type === 'array' && ref ? { ...content, array: plainRange(ref) } : content;
  }
}
