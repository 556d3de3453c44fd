// Formula.js has these functions, but without wildcards: its COUNTIF(A:A, "a*") counts nothing.
import { asMatrix, broadcast, compare, COMPARISONS, ERRORS, first, Matrix, toNumber } from './operands';
import type { Operand, Scalar } from './operands';

type Test = (value: Scalar) => boolean;

function equalTo(sought: Scalar): Test {
  if (typeof sought !== 'string' || !/[*?]/.test(sought))
    return (value) => typeof value === typeof sought && value !== null && compare(value, sought) === 0;
  const pieces = sought.toLowerCase().split(/\*+/);
  const patterns = pieces.map((piece, i) => {
    const source = piece.replace(/[.+^${}()|[\]\\]/g, '\\$&').replaceAll('?', '.');
    return new RegExp(`${i === 0 ? '^' : ''}${source}${i === pieces.length - 1 ? '$' : ''}`, 'gs');
  });
  // Piece by piece, since one pattern with many stars could take exponential time.
  return (value) => {
    if (typeof value !== 'string') return false;
    let from = 0;
    return patterns.every((pattern) => {
      pattern.lastIndex = from;
      const found = pattern.test(value.toLowerCase());
      from = pattern.lastIndex;
      return found;
    });
  };
}

/** `">5"`, `"<>done"`, `"a*"`, or a plain value. */
function criterion(given: Scalar): Test {
  if (typeof given !== 'string') return equalTo(given ?? 0);
  const [, operator = '=', text = ''] = /^(<>|<=|>=|[<>=])?(.*)$/s.exec(given)!;
  const number = toNumber(text);
  const sought = number instanceof Error ? text : number;
  if (operator !== '=' && operator !== '<>')
    return (value) => typeof value === typeof sought && COMPARISONS[operator]!(compare(value, sought));
  const [asValue, asText] = [equalTo(sought), equalTo(text)];
  return (value) =>
    (text === '' ? (value ?? '') === '' : asValue(value) || asText(value)) === (operator === '=');
}

type Summary = (numbers: number[], matches: number) => Scalar;

/** `pairs` alternates ranges and criteria. */
function conditional(summary: Summary, values: Operand | undefined, pairs: (Operand | undefined)[]): Operand {
  const ranges = pairs.filter((_, i) => i % 2 === 0).map((it) => asMatrix(it).flat);
  const criteria = pairs.filter((_, i) => i % 2 === 1).map((it) => it ?? null);
  const cells = asMatrix(values).flat;
  return broadcast(criteria, (given) => {
    const tests = given.map(criterion);
    const matching = ranges[0]!.flatMap((_, i) =>
      tests.every((test, k) => test(ranges[k]![i] ?? null)) ? [cells[i] ?? null] : [],
    );
    return summary(
      matching.filter((it) => typeof it === 'number'),
      matching.length,
    );
  });
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const count: Summary = (_, matches) => matches;
const average: Summary = (numbers) => (numbers.length > 0 ? sum(numbers) / numbers.length : ERRORS.div0);
const extreme =
  (pick: (a: number, b: number) => number): Summary =>
  (numbers) =>
    numbers.reduce((a, b) => pick(a, b), numbers[0] ?? 0);

/** `order` is 0 for an exact match, and 1 or -1 for a list in rising or falling order. -1 when there is none. */
function position(sought: Scalar, list: readonly Scalar[], order: number): number {
  if (order === 0) return list.findIndex(equalTo(sought));
  return list.findLastIndex((it) => typeof it === typeof sought && compare(it, sought) * order <= 0);
}

function lookUp(
  sought: Operand | undefined,
  keys: Scalar[],
  order: number,
  read: (at: number) => Scalar | undefined,
  missing: Scalar = ERRORS.na,
): Operand {
  return broadcast([sought ?? null], ([value = null]) => {
    if (value instanceof Error) return value;
    const at = position(value, keys, order);
    const found = at < 0 ? missing : read(at);
    return found === undefined ? ERRORS.ref : found;
  });
}

const whole = (operand: Operand | undefined): number => Math.trunc(Number(first(operand)));
const orderOf = (sorted: Operand | undefined): number =>
  sorted === undefined ? 1 : Math.sign(whole(sorted));

function index([table, down, across]: (Operand | undefined)[]): Operand {
  const error = [down, across].map(first).find((it) => it instanceof Error);
  if (error) return error;
  const { rows, height } = asMatrix(table);
  const [row, column] =
    height === 1 && across === undefined ? [1, whole(down)] : [whole(down), whole(across)];
  const lines = (row ? rows.slice(row - 1, row) : rows).map((it) =>
    column ? it.slice(column - 1, column) : it,
  );
  const part = new Matrix(lines);
  return part.width === 0 ? ERRORS.ref : part.flat.length === 1 ? first(part) : part;
}

export const SEARCHING: Record<string, (operands: (Operand | undefined)[]) => Operand> = {
  SUMIF: ([range, test, values]) => conditional(sum, values ?? range, [range, test]),
  AVERAGEIF: ([range, test, values]) => conditional(average, values ?? range, [range, test]),
  COUNTIF: (pairs) => conditional(count, null, pairs),
  COUNTIFS: (pairs) => conditional(count, null, pairs),
  SUMIFS: ([values, ...pairs]) => conditional(sum, values, pairs),
  AVERAGEIFS: ([values, ...pairs]) => conditional(average, values, pairs),
  MAXIFS: ([values, ...pairs]) => conditional(extreme(Math.max), values, pairs),
  MINIFS: ([values, ...pairs]) => conditional(extreme(Math.min), values, pairs),
  INDEX: index,
  MATCH: ([sought, list, order]) => lookUp(sought, asMatrix(list).flat, orderOf(order), (at) => at + 1),
  VLOOKUP: ([sought, table, column, sorted]) => {
    const { rows } = asMatrix(table);
    const keys = rows.map((it) => it[0]!);
    return lookUp(sought, keys, Math.abs(orderOf(sorted)), (at) => rows[at]![whole(column) - 1]);
  },
  HLOOKUP: ([sought, table, row, sorted]) => {
    const { rows } = asMatrix(table);
    return lookUp(sought, rows[0]!, Math.abs(orderOf(sorted)), (at) => rows[whole(row) - 1]?.[at]);
  },
  LOOKUP: ([sought, table, results]) => {
    const { rows, flat } = asMatrix(table);
    if (results !== undefined) return lookUp(sought, flat, 1, (at) => asMatrix(results).flat[at]);
    return lookUp(
      sought,
      rows.map((it) => it[0]!),
      1,
      (at) => rows[at]!.at(-1),
    );
  },
  XLOOKUP: ([sought, keys, results, missing, mode]) =>
    lookUp(
      sought,
      asMatrix(keys).flat,
      whole(mode) === -1 ? 1 : 0,
      (at) => asMatrix(results).flat[at],
      first(missing) ?? ERRORS.na,
    ),
};
