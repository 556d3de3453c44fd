import * as library from '@formulajs/formulajs';
import { dateFromSerial, dateToSerial, format } from 'numfmt';
import { lookUp } from '../../compact';
import {
  broadcast,
  ERRORS,
  Matrix,
  toNumber,
  toText,
  Unsupported,
  type Operand,
  type Scalar,
} from './operands';
import { SEARCHING } from './searching';

type Implementation = (...values: unknown[]) => unknown;

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** Functions of single values, which an array formula applies to each cell. */
const OF_NUMBERS =
  names(`ABS INT MOD POWER SQRT ROUND ROUNDUP ROUNDDOWN TRUNC SIGN EXP LN LOG LOG10 CEILING FLOOR
  MROUND QUOTIENT ISEVEN ISODD YEAR MONTH DAY WEEKDAY DATE EDATE EOMONTH DAYS`);
const OF_TEXTS = names(
  'LEFT RIGHT MID LEN UPPER LOWER PROPER TRIM SUBSTITUTE REPLACE REPT EXACT FIND SEARCH CONCATENATE',
);
const OF_ANYTHING = names('ISBLANK ISNUMBER ISTEXT ISERROR ISERR ISNA NOT N TEXT VALUE');

/** These skip a range's texts and empty cells. Formula.js would add up a "2". */
const OF_RANGES = names('SUM PRODUCT AVERAGE MIN MAX MEDIAN COUNT SUMSQ STDEV STDEVP VAR VARP');

const CHANGING = names('NOW TODAY RAND RANDBETWEEN');

/** Those that tests hold to LibreOffice's results, so that a stored result which differs is not the formula's. */
export const CERTAIN = names('SUM PRODUCT AVERAGE MIN MAX MEDIAN COUNT COUNTA ABS INT ROUND IF AND OR NOT');

const part = (index: number) => (serial: number) => dateFromSerial(serial)[index];
const serialOf = (year: number, month: number, day: number): number | null => {
  const date = new Date(Date.UTC(year, month - 1, day));
  return dateToSerial([date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()]) ?? null;
};
const monthEnd = (serial: number, months: number): number =>
  serialOf(part(0)(serial)!, part(1)(serial)! + months + 1, 0)!;

/** Formula.js reads days in the machine's time zone, knows few format codes, and has no LibreOffice PROPER. */
const REPLACED = {
  YEAR: part(0),
  MONTH: part(1),
  DAY: part(2),
  DATE: serialOf,
  DAYS: (end: number, start: number) => end - start,
  EOMONTH: monthEnd,
  EDATE: (serial: number, months: number) =>
    Math.min(monthEnd(serial, months), monthEnd(serial, months - 1) + part(2)(serial)!),
  TEXT: (value: Scalar, code: Scalar) => format(toText(code), value ?? 0),
  VALUE: toNumber,
  PROPER: (text: string) => text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (it) => it.toUpperCase()),
} as unknown as Record<string, Implementation>;

function operandOf(result: unknown): Operand {
  if (Array.isArray(result)) return new Matrix(result.map((row) => [row].flat().map(operandOf) as Scalar[]));
  if (result instanceof Date) return dateToSerial(result) ?? null;
  if (typeof result === 'number' && !Number.isFinite(result)) return ERRORS.num;
  return (result ?? null) as Scalar;
}

function implementationOf(name: string): Implementation {
  const plain = name.replaceAll('.', '');
  const found = lookUp(REPLACED, name) ?? lookUp(library as Record<string, unknown>, plain);
  const callable = typeof found === 'object' ? Object.values(found!).find((it) => it.name === plain) : found;
  if (typeof callable !== 'function' || CHANGING.has(name)) throw new Unsupported(name);
  return callable as Implementation;
}

/** Throws `Unsupported` for a name that the engine lacks. */
export function functionNamed(name: string): (operands: (Operand | undefined)[]) => Operand {
  const searching = lookUp(SEARCHING, name);
  if (searching) return searching;
  const run = implementationOf(
    lookUp({ STDEV: 'STDEVS', VAR: 'VARS', RANK: 'RANKEQ', MODE: 'MODESNGL' }, name) ?? name,
  );
  const call = (values: unknown[]): Operand =>
    (!name.startsWith('IS') && (values.find((it) => it instanceof Error) as Error)) ||
    operandOf(run(...values));
  if (OF_RANGES.has(name)) {
    return (operands) => {
      const values = operands.flatMap((it): Scalar[] => (it instanceof Matrix ? it.flat : [it ?? null]));
      const error = name === 'COUNT' ? undefined : values.find((it) => it instanceof Error);
      return error ?? operandOf(run(values.filter((it) => typeof it === 'number')));
    };
  }
  const convert = OF_NUMBERS.has(name)
    ? toNumber
    : OF_TEXTS.has(name)
      ? (value: Scalar) => (value instanceof Error ? value : toText(value))
      : OF_ANYTHING.has(name) && ((value: Scalar) => value);
  if (convert)
    return (operands) =>
      broadcast(
        operands.map((it) => it ?? null),
        (values) => call(values.map(convert)) as Scalar,
      );
  const isProduct = name === 'SUMPRODUCT';
  const cellOf = (value: Scalar): Scalar =>
    isProduct && typeof value !== 'number' ? Number(value === true) : value;
  return (operands) => {
    const error =
      isProduct &&
      operands.flatMap((it) => (it instanceof Matrix ? it.flat : [])).find((it) => it instanceof Error);
    return (
      error || call(operands.map((it) => (it instanceof Matrix ? it.rows.map((row) => row.map(cellOf)) : it)))
    );
  };
}
