// Seeded changes to the cells that formulas read, to tell a formula from the numbers that it happens to give.
import { isReference, tokenize } from '@borgar/fx';
import { columnIndex, rowIndex } from '../../office/references';
import { sheetNamed } from '../layout';
import type { Workbook } from '../model';
import { plainValue } from '../values';
import { Calculator } from './calculator';
import type { Scalar } from './operands';

export interface CellName {
  sheet: string;
  cell: string;
}

export interface Input extends CellName {
  value: Scalar;
  /** Read only as part of a range, as a lookup table or a summed column is. */
  inRange: boolean;
}

/** New values by `keyOf`. */
export type Trial = Map<string, Scalar>;

export function keyOf(sheet: string, cell: string): string {
  return `${sheet}!${cell}`;
}

/** The typed cells that `work` reads, through any number of formulas. */
export function inputsOf(book: Workbook, work: (calculator: Calculator) => void): Input[] {
  const inputs = new Map<string, Input>();
  const onRead = (sheet: string, cell: string, inRange: boolean): void => {
    const known = inputs.get(keyOf(sheet, cell));
    if (known) known.inRange &&= inRange;
    else
      inputs.set(keyOf(sheet, cell), {
        sheet,
        cell,
        inRange,
        value: plainValue(sheetNamed(book, sheet)!.cells[cell]!) ?? null,
      });
  };
  work(new Calculator(book, { onRead }));
  return [...inputs.values()];
}

/** Reads all that a cell's formula refers to, in each branch and whatever its functions. False if some of it is unknown. */
export function readReferences(book: Workbook, calculator: Calculator, { sheet, cell }: CellName): boolean {
  const formula = sheetNamed(book, sheet)!.cells[cell]?.formula;
  if (!formula) return !('lacks' in calculator.resultAt(sheet, cell));
  const at = { sheet, row: rowIndex(cell), column: columnIndex(cell) };
  const read = tokenize(formula)
    .filter(isReference)
    .map(({ value }) => calculator.evaluate(value, at));
  return !read.includes(undefined) && !/\b(INDIRECT|OFFSET)\(/.test(formula);
}

export function calculatorWith(book: Workbook, trial: Trial): Calculator {
  return new Calculator(book, { input: (sheet, cell) => trial.get(keyOf(sheet, cell)) });
}

/** Two rows trade their inputs, so that each column holds the same values as before. */
export function exchangeOf(inputs: readonly Input[], sheet: string, rows: readonly [number, number]): Trial {
  const [first, second] = rows.map((row) =>
    inputs.filter((it) => it.sheet === sheet && rowIndex(it.cell) === row),
  ) as [Input[], Input[]];
  const partners = new Map(second.map((it) => [columnIndex(it.cell), it]));
  const trial: Trial = new Map();
  for (const { cell, value } of first) {
    const partner = partners.get(columnIndex(cell));
    if (partner && typeof partner.value === typeof value)
      trial.set(keyOf(sheet, cell), partner.value).set(keyOf(sheet, partner.cell), value);
  }
  return trial;
}

/**
 * The changes stay near what each column holds, since two right formulas may part on a value that nobody would enter.
 * One trial gives cells the values of others in their column; one looks up a table's other keys, from
 * its last; and two move the numbers a little. Keys stay keys.
 */
export function trialsOf(inputs: readonly Input[]): Trial[] {
  const columns = new Map<string, Input[]>();
  for (const input of inputs) {
    const key = `${input.sheet}!${columnIndex(input.cell)} ${typeof input.value}`;
    if (!columns.get(key)?.push(input)) columns.set(key, [input]);
  }
  const described = [...columns.values()].map((cells) => {
    const values = new Set(cells.map((it) => it.value));
    return { cells, values, isListed: values.size === cells.length && cells.every((it) => it.inRange) };
  });
  const [swapped, lookedUp, ...moved]: [Trial, Trial, Trial, Trial] = [
    new Map(),
    new Map(),
    new Map(),
    new Map(),
  ];
  let state = 1;
  const random = (below: number): number => (state = (state * 48_271) % 2_147_483_647) % below;
  for (const column of described) {
    const { cells, isListed } = column;
    const isKey = described.some((other) => {
      const [sought, list] = isListed ? [other, column] : [column, other];
      return (
        other !== column &&
        list.isListed &&
        sought.values.size > 2 &&
        [...sought.values].every((it) => list.values.has(it))
      );
    });
    const source =
      cells.some((it) => !it.inRange) &&
      described.find(
        (it) =>
          it !== column &&
          it.isListed &&
          cells.length > 2 &&
          cells.every(({ value }) => it.values.has(value)),
      );
    const keys = source ? source.cells.slice(1).reverse() : [];
    if (keys.length > 0)
      cells.forEach(({ sheet, cell }, i) => lookedUp.set(keyOf(sheet, cell), keys[i % keys.length]!.value));
    // A range's first text is its heading.
    const body = typeof cells[0]!.value === 'string' && cells[0]!.inRange ? cells.slice(1) : cells;
    const numbers = cells.flatMap(({ value }) => (typeof value === 'number' ? value : []));
    const largest = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
    for (const { sheet, cell, value } of body) {
      if (!isListed && body.length > 2) swapped.set(keyOf(sheet, cell), body[random(body.length)]!.value);
      if (typeof value !== 'number' || isKey) continue;
      for (const trial of moved) {
        const step = (value === largest && value > 3 ? -1 : 1) * (1 + random(3));
        const isWhole = Number.isInteger(value) && !(value === 0 && largest > 0 && largest < 1);
        trial.set(
          keyOf(sheet, cell),
          isWhole ? value + step : Number((value * (0.9 - random(3) / 10)).toPrecision(6)),
        );
      }
    }
  }
  return [swapped, lookedUp, ...moved].filter((it) => it.size > 0);
}
