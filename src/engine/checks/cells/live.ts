// Whether formulas follow their inputs as the recorded ones do.
import { tally } from '../../base/tally';
import { shown } from '../../base/shown';
import { columnIndex, newFormTest } from '../../formats/office/references';
import { ERRORS, toText, type Scalar } from '../../formats/workbook/formula/operands';
import { calculatorOf, resultOf, sameResult } from '../../formats/workbook/formula/results';
import {
  calculatorWith,
  inputsOf,
  keyOf,
  readReferences,
  trialsOf,
} from '../../formats/workbook/formula/trials';
import type { CellName, Input, Trial } from '../../formats/workbook/formula/trials';
import { Alignment, sheetNamed } from '../../formats/workbook/layout';
import type { Workbook } from '../../formats/workbook/model';
import { cellsIn } from '../../formats/workbook/ranges';
import type { Reference } from '../types';
import { plainValue } from '../../formats/workbook/values';

/** A cell of the model, and the graded cell that should compute the same. */
export type CellPair = [model: CellName, graded: CellName];

/** Of a long column, so many cells are tried, and the first of each other formula in it. */
const SAMPLE = 60;

export function resultWords(value: Scalar | undefined): string {
  if (value instanceof Error) return value.message;
  return (value ?? '') === '' ? 'empty' : typeof value === 'string' ? shown(value, 40) : toText(value);
}

/** The model's inputs that the graded workbook has too, wherever it keeps them. */
export class SharedInputs {
  readonly inputs: Input[] = [];
  private readonly gradedKeys = new Map<string, string>();

  constructor(model: Workbook, graded: Workbook, inputs: readonly Input[]) {
    for (const input of inputs) {
      const sheet = sheetNamed(graded, input.sheet);
      const name = sheet && Alignment.of(sheetNamed(model, input.sheet)!, sheet).cell(input.cell);
      const cell = name && sheet.cells[name];
      if (!cell || cell.formula || plainValue(cell) !== input.value) continue;
      this.inputs.push(input);
      this.gradedKeys.set(keyOf(input.sheet, input.cell), keyOf(input.sheet, name));
    }
  }

  gradedKeyOf({ sheet, cell }: CellName): string {
    return this.gradedKeys.get(keyOf(sheet, cell))!;
  }

  trials(): [Trial, Trial][] {
    return trialsOf(this.inputs).map((it) => this.forBoth(it));
  }

  /** The trial as it is for the model, and for the graded workbook. */
  forBoth(trial: Trial): [Trial, Trial] {
    return [trial, new Map([...trial].map(([key, value]) => [this.gradedKeys.get(key)!, value]))];
  }
}

/** `isInput` leaves out typed cells that belong to the result, such as a summary's labels. */
export function liveFault(
  model: Workbook,
  graded: Workbook,
  all: readonly CellPair[],
  { tolerance = 0, isInput }: { tolerance?: number; isInput?: (cell: CellName) => boolean },
): string | undefined {
  const isComputed = (book: Workbook, { sheet, cell }: CellName): boolean =>
    calculatorOf(book).isComputed(sheetNamed(book, sheet)!, cell);
  const computed = all.filter(([it]) => isComputed(model, it));
  const typed = computed.find(
    ([mine, theirs]) => !isComputed(graded, theirs) && (resultAt(model, mine) ?? '') !== '',
  );
  if (typed) return `${typed[1].cell} holds no formula`;
  const pairs = sampleOf(
    computed.filter(([, it]) => isComputed(graded, it)),
    graded,
  );
  const read = inputsOf(model, (calculator) =>
    pairs.forEach(([it]) => readReferences(model, calculator, it)),
  );
  const shared = new SharedInputs(model, graded, isInput ? read.filter(isInput) : read);
  const tried = pairs.filter(([mine, theirs]) => isWorkedOut(model, mine) && isWorkedOut(graded, theirs));
  const proven = new Set<CellPair>();
  for (const [forModel, forGraded] of shared.trials()) {
    const [a, b] = [calculatorWith(model, forModel), calculatorWith(graded, forGraded)];
    for (const pair of tried) {
      const [mine, theirs] = pair;
      const [wanted, found] = [a.resultAt(mine.sheet, mine.cell), b.resultAt(theirs.sheet, theirs.cell)];
      if ('lacks' in wanted || 'lacks' in found || wanted.value instanceof Error) continue;
      // One right formula may refuse a value that another takes, as DATEDIF does. A key that is not found is a fault.
      if (found.value instanceof Error && found.value !== ERRORS.na) continue;
      const before = resultAt(model, mine);
      // A change that turns an amount negative may be one that nobody would enter.
      if (Number(wanted.value) < 0 && Number(before) >= 0) continue;
      if (!sameResult(found.value, wanted.value, tolerance))
        return `${theirs.cell} does not follow its inputs: with other values in them it gives ${resultWords(found.value)}, not ${resultWords(wanted.value)}`;
      if (!sameResult(wanted.value, before)) proven.add(pair);
    }
  }
  return referenceFault(
    pairs.filter((it) => !proven.has(it)),
    new Set(tried),
    shared,
    graded,
  );
}

/** Where no trial tells, a formula must at least refer to the inputs, and to each lone one such as a rate. */
function referenceFault(
  pairs: CellPair[],
  tried: Set<CellPair>,
  shared: SharedInputs,
  graded: Workbook,
): string | undefined {
  const columnOf = (it: CellName): string => `${it.sheet}!${columnIndex(it.cell)}`;
  const counts = tally(shared.inputs.map(columnOf));
  const lone = shared.inputs.filter((it) => !it.inRange && counts.get(columnOf(it)) === 1);
  for (const pair of shared.inputs.length > 0 ? pairs.slice(0, 8) : []) {
    let isKnown = true;
    const read = new Set(
      inputsOf(graded, (calculator) => (isKnown = readReferences(graded, calculator, pair[1]))).map((it) =>
        keyOf(it.sheet, it.cell),
      ),
    );
    const missed = tried.has(pair) ? undefined : lone.find((it) => !read.has(shared.gradedKeyOf(it)));
    if (isKnown && missed) return `${pair[1].cell} does not refer to ${keyOf(missed.sheet, missed.cell)}`;
    if (
      isKnown &&
      !/[A-Z]\$?\d|[A-Z]:/.test(sheetNamed(graded, pair[1].sheet)!.cells[pair[1].cell]?.formula ?? 'A1') &&
      read.size === 0
    )
      return `${pair[1].cell} refers to no cell`;
  }
  return undefined;
}

function resultAt(book: Workbook, { sheet, cell }: CellName): Scalar | undefined {
  return resultOf(book, sheetNamed(book, sheet)!, cell);
}

/** The engine is believed on changed inputs only where it agrees with the application on the present ones. */
function isWorkedOut(book: Workbook, name: CellName): boolean {
  const result = calculatorOf(book).resultAt(name.sheet, name.cell);
  return !('lacks' in result) && sameResult(result.value, resultAt(book, name));
}

function sampleOf(pairs: readonly CellPair[], graded: Workbook): CellPair[] {
  if (pairs.length <= SAMPLE) return [...pairs];
  const isNewForm = newFormTest();
  let forms = 0;
  const step = Math.ceil(pairs.length / SAMPLE);
  return pairs.filter(([, { sheet, cell }], i) => {
    const isNew = isNewForm(sheetNamed(graded, sheet)!.cells[cell]?.formula, cell) && forms++ < SAMPLE;
    return isNew || i % step === 0 || i === pairs.length - 1;
  });
}

/** For the export to say, when the engine cannot work out the recorded formulas. */
export function liveCaveat(
  file: string,
  sheet: string,
  range: string,
  { end }: Reference,
): string | undefined {
  const opened = end.open(file, 'workbook');
  const book = opened.kind === 'view' ? (opened.value as Workbook) : undefined;
  if (!book || !sheetNamed(book, sheet)) return undefined;
  const cell = cellsIn(range)
    .slice(0, SAMPLE)
    .find((it) => sheetNamed(book, sheet)!.cells[it]?.formula && !isWorkedOut(book, { sheet, cell: it }));
  const result = cell && calculatorOf(book).resultAt(sheet, cell);
  const why =
    result && 'lacks' in result
      ? `the formula engine lacks ${result.lacks}`
      : 'the formula engine gives another result';
  return (
    cell &&
    `cannot try ${cell} on changed inputs, since ${why}. It goes by the stored result and the cells that a formula refers to`
  );
}
