import { messageOf } from '../../base/errors';
import type { Json } from '../../base/json-value';
import { cut } from '../../base/shown';
import { environment } from './environment';

/** About a second's work. */
const MAX_STEPS = 20_000_000;
const CHARACTERS_A_STEP = 16;
const STEPS_A_NODE = 2;
/** An error is an exception, which costs as much as many steps. */
const STEPS_AN_ERROR = 500;
const READS_ALL_OF = new Set(['==', '!=', 'in', 'distinct', 'flatten', 'join', 'text']);
const READS_NONE_OF = new Set(['.', '.?', '[]', '[?]', '?:', 'list', 'map', 'bind', 'orValue']);

type Evaluator = (...args: unknown[]) => unknown;

/** What is used of the library's syntax tree. It has no limit on cost, so each node is given a meter. */
interface Node {
  op: string;
  args: unknown;
  start: number;
  end: number;
  meta: { evaluate: Evaluator; alternate?: Node };
}

export type Result = { kind: 'true' } | { kind: 'too costly' } | { kind: 'false'; why: string };

function childrenOf({ op, args }: Node): Node[] {
  const parts = op === 'value' ? [] : [args].flat(3);
  return parts.filter((it): it is Node => typeof it === 'object' && it !== null && 'op' in it);
}

function nodesOf(node: Node): Node[] {
  return [node, ...childrenOf(node).flatMap(nodesOf)];
}

/** The function's name for a call, and otherwise the operator. */
function nameOf({ op, args }: Node): string {
  return op === 'call' || op === 'rcall' ? (args as [string])[0] : op;
}

function summaryOf(error: unknown): string {
  const summary = (error as { summary?: string }).summary ?? messageOf(error);
  return summary
    .replace(/^No such key: (.*)/s, 'there is no “$1”')
    .replace(/^[A-Z]/, (it) => it.toLowerCase());
}

export function expressionFault(expression: string): string | undefined {
  const { valid, type, error } = environment().check(expression);
  if (!valid) {
    const at = (error as { range?: { start: number } }).range?.start;
    return `its expression is not valid${at === undefined ? '' : ` at character ${at + 1}`}: ${summaryOf(error)}`;
  }
  if (type !== 'bool' && type !== 'dyn') return `its expression gives a ${type}, and not true or false`;
  const nodes = nodesOf(environment().parse(expression).ast as unknown as Node);
  if (nodes.some((node) => nameOf(node) === 'matches'))
    return 'its expression uses matches(), and checks have no regular expressions; use contains, startsWith or endsWith';
  return undefined;
}

export function usesSeed(expression: string): boolean {
  try {
    const nodes = nodesOf(environment().parse(expression).ast as unknown as Node);
    return nodes.some(({ op, args }) => op === 'id' && args === 'seed');
  } catch {
    return false;
  }
}

const wholeSizes = new WeakMap<object, number>();

function sizeOf(value: unknown, isWhole: boolean): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return value.length / CHARACTERS_A_STEP;
  if (typeof value !== 'object' || value === null) return 0;
  if (!isWhole) return Array.isArray(value) ? value.length : Object.keys(value).length;
  if (!wholeSizes.has(value))
    wholeSizes.set(
      value,
      Object.values(value).reduce<number>((sum, it) => sum + 1 + sizeOf(it, true), 0),
    );
  return wholeSizes.get(value)!;
}

/** What the operator or function `user` will spend on this operand. */
function costOf(value: unknown, user: string): number {
  const isLookup = user === 'size' ? Array.isArray(value) : user === 'in' && !Array.isArray(value);
  return READS_NONE_OF.has(user) || isLookup ? 0 : sizeOf(value, READS_ALL_OF.has(user));
}

/** The parts of `a && b && c`. */
function demandsOf(node: Node): Node[] {
  return node.op === '&&' ? childrenOf(node).flatMap(demandsOf) : [node];
}

export function evaluate(expression: string, variables: Record<string, Json>): Result {
  const program = environment().parse(expression);
  program.check();
  const root = program.ast as unknown as Node;
  const demands = demandsOf(root);
  const stop = new Error('too costly');
  let steps = 0;
  let unmet: Node | undefined;
  function meter(node: Node, user: string): void {
    const { meta } = node.meta.alternate ?? node;
    const run = meta.evaluate;
    const isDemand = demands.length > 1 && demands.includes(node);
    meta.evaluate = (...args) => {
      if ((steps += STEPS_A_NODE) > MAX_STEPS) throw stop;
      try {
        const value = run(...args);
        if ((steps += costOf(value, user)) > MAX_STEPS) throw stop;
        if (isDemand && value === false) unmet ??= node;
        return value;
      } catch (error) {
        steps += STEPS_AN_ERROR;
        throw error;
      }
    };
    // The list operation `map` shares its name with the literal, which reads nothing.
    const name = node.op === 'rcall' && nameOf(node) === 'map' ? 'filter' : nameOf(node);
    for (const child of childrenOf(node)) meter(child, name);
  }
  meter(root, '.');
  try {
    const value: unknown = program(variables);
    if (steps > MAX_STEPS) return { kind: 'too costly' };
    if (value === true) return { kind: 'true' };
    if (value !== false) return { kind: 'false', why: 'its expression gives neither true nor false' };
    const part = unmet && cut(expression.slice(unmet.start, unmet.end), 120);
    return { kind: 'false', why: part ? `this part is false: ${part}` : 'that is not so' };
  } catch (error) {
    return steps > MAX_STEPS ? { kind: 'too costly' } : { kind: 'false', why: summaryOf(error) };
  }
}
