import {
  parse,
  parseA1Ref,
  tokenize,
  type AstExpression,
  type CallExpression,
  type RangeA1,
} from '@borgar/fx';
import { lookUp } from '../../compact';
import { MAX_COLUMNS, MAX_ROWS } from '../../office/references';
import type { Area } from '../grid';
import { CERTAIN, functionNamed } from './functions';
import {
  broadcast,
  compare,
  COMPARISONS,
  errorNamed,
  ERRORS,
  first,
  Matrix,
  toNumber,
  toText,
  Unsupported,
} from './operands';
import type { Operand, Origin, Scalar } from './operands';

/** What a formula reads while it is worked out. */
export interface Cells {
  read(sheet: string, area: Area): Operand;
  named(name: string, at: Origin): Operand;
  isHidden(sheet: string, row: number): boolean;
  /** Counts the cells that a function goes through. */
  spend(cells: number): void;
}

type Step = (at: Origin, cells: Cells) => Operand;

/** A formula that can be worked out at any cell, as if it had been copied there. */
export interface Compiled {
  run: Step;
  /** Whether it uses only what the engine is sure of. */
  isCertain: boolean;
}

const ARITHMETIC: Record<string, (a: number, b: number) => number | Error> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? ERRORS.div0 : a / b),
  '^': (a, b) => (Number.isFinite(a ** b) ? a ** b : ERRORS.num),
};

const SUBTOTALS = 'AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEVP SUM VAR VARP'.split(' ');

function operator(sign: string): (a: Scalar, b: Scalar) => Scalar {
  const [arithmetic, comparison] = [lookUp(ARITHMETIC, sign), lookUp(COMPARISONS, sign)];
  if (!arithmetic && !comparison && sign !== '&') throw new Unsupported(`the operator ${sign}`);
  return (a, b) => {
    const [x, y] = arithmetic ? [toNumber(a), toNumber(b)] : [a, b];
    if (x instanceof Error || y instanceof Error) return x instanceof Error ? x : y;
    if (arithmetic) return arithmetic(x as number, y as number);
    return comparison ? comparison(compare(x, y)) : toText(x) + toText(y);
  };
}

/** `home` is the cell that the formula was written for. Throws `Unsupported`. */
export function compile(formula: string, home: Origin): Compiled {
  let isCertain = true;

  function reference(text: string): { sheet?: string; range?: RangeA1; name?: string } {
    const { context = [], ...rest } = parseA1Ref(text) ?? {};
    if (context.length > 1 || context[0]?.includes(':')) throw new Unsupported(text);
    return { sheet: context[0], ...rest };
  }

  function areaOf(range: RangeA1, at: Origin): Area {
    const [down, right] = [at.row - home.row, at.column - home.column];
    const edge = (
      value: number | null | undefined,
      isFixed: boolean | null | undefined,
      shift: number,
      open: number,
    ): number => (value == null ? open : isFixed ? value : value + shift);
    const [top, bottom] = [
      edge(range.top, range.$top, down, 0),
      edge(range.bottom, range.$bottom, down, MAX_ROWS - 1),
    ];
    const [left, end] = [
      edge(range.left, range.$left, right, 0),
      edge(range.right, range.$right, right, MAX_COLUMNS - 1),
    ];
    return {
      row: Math.min(top, bottom),
      column: Math.min(left, end),
      rows: Math.abs(bottom - top) + 1,
      columns: Math.abs(end - left) + 1,
    };
  }

  function binary(sign: string, left: Step, right: Step): Step {
    const apply = operator(sign);
    return (at, cells) => {
      const [a, b] = [left(at, cells), right(at, cells)];
      if (!(a instanceof Matrix || b instanceof Matrix)) return apply(a, b);
      for (const it of [a, b]) if (it instanceof Matrix) cells.spend(it.flat.length);
      return broadcast([a, b], ([x, y]) => apply(x!, y!));
    };
  }

  function call({ callee, arguments: nodes }: CallExpression): Step {
    if (callee.type !== 'Identifier') throw new Unsupported('LAMBDA');
    const name = callee.name.toUpperCase();
    isCertain &&= CERTAIN.has(name);
    if (name === 'ROW' || name === 'COLUMN') return place(name === 'ROW', nodes[0]);
    const steps = nodes.map(step);
    if (name === 'IF' || name === 'IFERROR' || name === 'IFNA') return choice(name, steps);
    if (name === 'SUBTOTAL') return subtotal(steps);
    if (name === 'OFFSET' || name === 'INDIRECT') throw new Unsupported(name);
    const run = functionNamed(name);
    return (at, cells) => {
      const operands = steps.map((it) => it(at, cells));
      for (const it of operands) if (it instanceof Matrix) cells.spend(it.flat.length);
      return run(operands);
    };
  }

  function place(isRow: boolean, node: AstExpression | null | undefined): Step {
    if (!node) return (at) => (isRow ? at.row : at.column) + 1;
    const range = node.type === 'ReferenceIdentifier' && node.kind === 'range' && reference(node.value).range;
    if (!range) throw new Unsupported(isRow ? 'ROW' : 'COLUMN');
    return (at, cells) => {
      const { row, column, rows, columns } = areaOf(range, at);
      cells.spend(isRow ? rows : columns);
      const numbers = Array.from(
        { length: isRow ? rows : columns },
        (_, i) => (isRow ? row : column) + i + 1,
      );
      return numbers.length === 1 ? numbers[0]! : new Matrix(isRow ? numbers.map((it) => [it]) : [numbers]);
    };
  }

  function step(node: AstExpression | null | undefined): Step {
    if (!node) return () => null;
    switch (node.type) {
      case 'Literal':
        return () => node.value;
      case 'ErrorLiteral':
        return () => errorNamed(node.value);
      case 'ArrayExpression': {
        const rows = node.elements.map((row) => row.map(step));
        return (at, cells) => new Matrix(rows.map((row) => row.map((it) => first(it(at, cells)))));
      }
      case 'UnaryExpression': {
        const operand = step(node.arguments[0]);
        if (node.operator === '-') return binary('-', () => 0, operand);
        return node.operator === '%' ? binary('/', operand, () => 100) : operand;
      }
      case 'BinaryExpression':
        return binary(node.operator, step(node.arguments[0]), step(node.arguments[1]));
      case 'CallExpression':
        return call(node);
      case 'ReferenceIdentifier': {
        const { sheet, range, name } = node.kind === 'table' ? {} : reference(node.value);
        if (range) return (at, cells) => cells.read(sheet ?? at.sheet, areaOf(range, at));
        if (name) return (at, cells) => cells.named(name, at);
        throw new Unsupported(node.value);
      }
      default:
        throw new Unsupported(node.type === 'LetExpression' ? 'LET' : 'LAMBDA');
    }
  }

  let tree: AstExpression;
  try {
    tree = parse(tokenize(formula.startsWith('=') ? formula : `=${formula}`));
  } catch {
    throw new Unsupported(formula);
  }
  const run = step(tree);
  return { run, isCertain };
}

/** Works out only the branch that is taken, which may be all that keeps a formula from reading itself. */
function choice(name: string, [test, yes = () => true, no = () => false]: Step[]): Step {
  const pick = <T>(value: Scalar, ifYes: () => T, ifNo: () => T): T | Scalar => {
    if (name === 'IF') return value instanceof Error ? value : value ? ifYes() : ifNo();
    return (name === 'IFNA' ? value === ERRORS.na : value instanceof Error) ? ifYes() : value;
  };
  return (at, cells) => {
    const value = test?.(at, cells) ?? null;
    if (!(value instanceof Matrix))
      return pick(
        value,
        () => yes(at, cells),
        () => no(at, cells),
      );
    return broadcast([value, yes(at, cells), no(at, cells)], ([it, a, b]) =>
      pick(
        it!,
        () => a!,
        () => b!,
      ),
    );
  };
}

function subtotal([kind, ...ranges]: Step[]): Step {
  return (at, cells) => {
    const name = SUBTOTALS[(Number(first(kind?.(at, cells))) % 100) - 1];
    const shown = (operand: Operand): Operand => {
      if (!(operand instanceof Matrix) || !operand.origin) return operand;
      const { sheet, row } = operand.origin;
      return new Matrix(operand.rows.filter((_, i) => !cells.isHidden(sheet, row + i)));
    };
    return name ? functionNamed(name)(ranges.map((it) => shown(it(at, cells)))) : ERRORS.value;
  };
}
