import { utils } from '@formulajs/formulajs';
import { parseDate, parseNumber, parseTime } from 'numfmt';

/** `null` is an empty cell. An `Error` is a result such as `#N/A`, and its message is that text. */
export type Scalar = number | string | boolean | null | Error;

/** Rows and columns count from 0. */
export interface Origin {
  sheet: string;
  row: number;
  column: number;
}

/** A range's values, or an array. `origin` is the range's first cell. */
export class Matrix {
  constructor(
    readonly rows: Scalar[][],
    readonly origin?: Origin,
  ) {}

  get height(): number {
    return this.rows.length;
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  private flattened?: Scalar[];

  get flat(): Scalar[] {
    return (this.flattened ??= this.rows.flat());
  }
}

export type Operand = Scalar | Matrix;

/** Thrown for a formula that the engine cannot work out. It says nothing against the formula. */
export class Unsupported extends Error {}

export const ERRORS = utils.errors as Record<'value' | 'na' | 'div0' | 'ref' | 'num' | 'name', Error>;

export function errorNamed(text: string): Error {
  return Object.values(ERRORS).find((it) => it.message === text) ?? ERRORS.value;
}

export function asMatrix(operand: Operand | undefined): Matrix {
  return operand instanceof Matrix ? operand : new Matrix([[operand ?? null]]);
}

export function first(operand: Operand | undefined): Scalar {
  return (operand instanceof Matrix ? operand.rows[0]?.[0] : operand) ?? null;
}

export function toNumber(value: Scalar | undefined): number | Error {
  if (typeof value !== 'string') return value instanceof Error ? value : Number(value ?? 0);
  const text = value.trim();
  return (parseNumber(text) ?? parseDate(text) ?? parseTime(text))?.value ?? ERRORS.value;
}

/** Spreadsheets keep 15 digits, so 0.1 + 0.2 is 0.3. */
export function significant(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(15));
}

export function toText(value: Scalar | undefined): string {
  if (typeof value === 'number') return String(significant(value));
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

const TYPE_ORDER = ['number', 'string', 'boolean'];

/** Below zero when `a` sorts first. Case does not count, and an empty cell is 0 or "". */
export function compare(a: Scalar, b: Scalar): number {
  const comparable = (value: Scalar, other: Scalar): number | string | boolean => {
    if (typeof value === 'string') return value.toLowerCase();
    if (typeof value === 'number') return significant(value);
    if (typeof value === 'boolean') return value;
    return typeof other === 'string' ? '' : typeof other === 'boolean' ? false : 0;
  };
  const [x, y] = [comparable(a, b), comparable(b, a)];
  if (typeof x !== typeof y) return TYPE_ORDER.indexOf(typeof x) - TYPE_ORDER.indexOf(typeof y);
  return x < y ? -1 : Number(x > y);
}

export const COMPARISONS: Record<string, (order: number) => boolean> = {
  '=': (order) => order === 0,
  '<>': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

/** Applies a function of single values to each cell, where some of the operands are arrays. */
export function broadcast(operands: readonly Operand[], apply: (values: Scalar[]) => Scalar): Operand {
  const arrays = operands.filter((it): it is Matrix => it instanceof Matrix);
  if (arrays.length === 0) return apply(operands as Scalar[]);
  const [height, width] = [
    Math.max(...arrays.map((it) => it.height)),
    Math.max(...arrays.map((it) => it.width)),
  ];
  const at = (operand: Operand, row: number, column: number): Scalar => {
    if (!(operand instanceof Matrix)) return operand;
    const value = operand.rows[operand.height > 1 ? row : 0]?.[operand.width > 1 ? column : 0];
    return value === undefined ? ERRORS.na : value;
  };
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => apply(operands.map((it) => at(it, row, column)))),
  );
  return new Matrix(rows, arrays[0]!.origin);
}
