import { Environment, EvaluationError } from '@marcbachmann/cel-js';
import type { Json } from '../../base/json-value';
import { textOrValue } from '../../formats/xml/tree';

const MAX_RANGE = 1_000_000;

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

function isNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

function sum(list: unknown[]): number {
  if (!list.every(isNumber)) throw new EvaluationError('sum() takes a list of numbers');
  return list.reduce<number>((total, it) => total + Number(it), 0);
}

function sorted(list: unknown[]): unknown[] {
  if (!list.every(isNumber) && !list.every((it) => typeof it === 'string'))
    throw new EvaluationError('sort() takes a list of numbers, or one of texts');
  return [...(list as number[])].sort((a, b) => (a < b ? -1 : Number(a > b)));
}

function distinct(list: unknown[]): unknown[] {
  const keyOf = (value: unknown): string =>
    JSON.stringify(value, (_, it) => (typeof it === 'bigint' ? Number(it) : it));
  return [...new Map(list.map((it) => [keyOf(it), it])).values()];
}

function range(count: bigint): bigint[] {
  if (count > MAX_RANGE) throw new EvaluationError(`range() counts to at most ${MAX_RANGE}`);
  return Array.from({ length: Number(count) }, (_, index) => BigInt(index));
}

let made: Environment | undefined;

/** CEL, with what a document's lists and sums need. A file's numbers are all doubles, so they mix with integers. */
export function environment(): Environment {
  if (made) return made;
  made = new Environment({ homogeneousAggregateLiterals: false, enableOptionalTypes: true })
    .registerVariable('doc', 'dyn')
    .registerVariable('seed', 'dyn')
    .registerFunction('list.sum(): dyn', sum)
    .registerFunction('list.sort(): list', sorted)
    .registerFunction('list.distinct(): list', distinct)
    .registerFunction('list.flatten(): list', (list: unknown[]) => list.flat())
    .registerFunction('map.values(): list', (map: object) => Object.values(map))
    .registerFunction('range(int): list<int>', range)
    .registerFunction('abs(double): dyn', Math.abs)
    .registerFunction('text(dyn): string', (value: Json) => String(textOrValue(value)));
  for (const [sign, apply] of Object.entries(ARITHMETIC)) {
    const mixed = (a: number | bigint, b: number | bigint): number => apply(Number(a), Number(b));
    made.registerOperator(`double ${sign} int: double`, mixed);
    made.registerOperator(`int ${sign} double: double`, mixed);
  }
  return made;
}
