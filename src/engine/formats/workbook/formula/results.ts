import { newFormTest } from '../../office/references';
import type { Sheet, Workbook } from '../model';
import { plainValue } from '../values';
import { Calculator } from './calculator';
import type { Scalar } from './operands';

const calculators = new WeakMap<Workbook, Calculator>();

export function calculatorOf(book: Workbook): Calculator {
  return calculators.get(book) ?? calculators.set(book, new Calculator(book)).get(book)!;
}

/**
 * What a cell comes to. The stored result stands unless there is none, or the engine is sure that the formula gives
 * another. Undefined when neither can tell.
 */
export function resultOf(book: Workbook, sheet: Sheet, name: string): Scalar | undefined {
  const cell = sheet.cells[name];
  const stored = cell?.type === 'error' ? new Error(String(cell.value)) : cell && plainValue(cell);
  if (!cell?.formula) return stored ?? null;
  const result = calculatorOf(book).resultAt(sheet.name, name);
  if ('lacks' in result) return stored;
  return stored === undefined || (result.isCertain && !sameResult(result.value, stored))
    ? result.value
    : stored;
}

/** Of a longer run of one formula, only some are worked out. */
const ALL_WORKED_OUT = 500;
const STRIDE = 100;

/** `resultOf` for `count` cells in turn. A stored result stands while the last that was tried of its formula was right. */
export function resultReader(
  book: Workbook,
  sheet: Sheet,
  count: number,
): (name: string) => Scalar | undefined {
  if (count <= ALL_WORKED_OUT) return (name) => resultOf(book, sheet, name);
  const isNewForm = newFormTest();
  let trusted = 0;
  return (name) => {
    const cell = sheet.cells[name];
    const stored = cell?.formula && cell.type !== 'error' ? plainValue(cell) : undefined;
    if (stored === undefined) return resultOf(book, sheet, name);
    if (!isNewForm(cell!.formula, name) && trusted-- > 0) return stored;
    const result = resultOf(book, sheet, name);
    trusted = result === stored ? STRIDE : 0;
    return result;
  };
}

/** An empty text is an empty cell, one error is another, and times agree to the millisecond. */
export function sameResult(a: Scalar | undefined, b: Scalar | undefined, tolerance = 0): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= tolerance + 2e-8 + Math.abs(b) * 1e-11;
  if (a instanceof Error || b instanceof Error) return a instanceof Error && b instanceof Error;
  const plain = (value: Scalar | undefined): unknown => value ?? '';
  // LibreOffice keeps a truth value as a number with a format.
  return typeof a === 'boolean' || typeof b === 'boolean'
    ? a !== null && b !== null && Number(a) === Number(b)
    : plain(a) === plain(b);
}
