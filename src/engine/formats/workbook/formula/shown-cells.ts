import { tally } from '../../../base/tally';
import { compact, lookUp, memoize } from '../../compact';
import { columnIndex, columnName, rowIndex } from '../../office/references';
import type { Look } from '../../office/look';
import type { Area } from '../grid';
import type { ConditionalFormat, Sheet, Workbook } from '../model';
import { numberTraits } from '../number-format';
import { areaOf, holdsCell } from '../ranges';
import type { Calculator } from './calculator';
import { asMatrix, compare, COMPARISONS, first, toText, type Scalar } from './operands';
import { calculatorOf, resultOf } from './results';

const TEXT_TESTS: Record<string, (text: string, sought: string) => boolean> = {
  'contains text': (text, sought) => text.includes(sought),
  'not contains text': (text, sought) => !text.includes(sought),
  'begins with': (text, sought) => text.startsWith(sought),
  'ends with': (text, sought) => text.endsWith(sought),
};

/** A sheet as it shows: with its conditional formats applied. */
export class ShownCells {
  private readonly rules: { rule: ConditionalFormat; areas: Area[] }[];
  private readonly calculator: Calculator;

  /** `trial` works on changed inputs. */
  constructor(
    private readonly book: Workbook,
    readonly sheet: Sheet,
    private readonly trial?: Calculator,
  ) {
    this.calculator = trial ?? calculatorOf(book);
    this.rules = (sheet.conditional_formats ?? []).map((rule) => ({
      rule,
      areas: rule.range.split(' ').map(areaOf),
    }));
  }

  lookAt(name: string): Look {
    const { sheet } = this;
    const cell = sheet.cells[name];
    const paint =
      sheet.rows?.[rowIndex(name) + 1]?.fill ??
      sheet.columns?.[columnName(columnIndex(name))]?.fill ??
      sheet.fill;
    let look: Look = {
      ...this.book.default_font,
      ...(cell ?? compact({ fill: paint })),
      ...numberTraits(cell?.number_format),
    };
    for (const { rule, areas } of [...this.rules].reverse()) {
      if (!areas.some((it) => holdsCell(it, name))) continue;
      if (!rule.format && rule.type !== 'value' && rule.type !== 'formula')
        look = { ...look, scale: rule.type };
      else if (this.applies(rule, areas, name) ?? ((this.unknown = true), false))
        look = { ...look, ...rule.format };
    }
    return look.fill === '#ffffff' ? { ...look, fill: undefined } : look;
  }

  /** Whether a rule was met that the engine could not work out. */
  unknown = false;

  private valueAt(name: string): Scalar | undefined {
    if (!this.trial) return resultOf(this.book, this.sheet, name);
    const result = this.trial.resultAt(this.sheet.name, name);
    return 'lacks' in result ? undefined : result.value;
  }

  private readonly summaryOf = memoize((areas: Area[]) => {
    const cells = Object.keys(this.sheet.cells).filter((name) => areas.some((it) => holdsCell(it, name)));
    const values = cells.map((name) => this.valueAt(name)).filter((it) => it != null);
    const counts = tally(values.map((it) => toText(it).toLowerCase()));
    const numbers = values.filter((it) => typeof it === 'number').sort((a, b) => a - b);
    return { counts, numbers, mean: numbers.reduce((a, b) => a + b, 0) / numbers.length };
  });

  private applies(
    { type, operator, formulas = [] }: ConditionalFormat,
    areas: Area[],
    name: string,
  ): boolean | undefined {
    const home = { sheet: this.sheet.name, row: areas[0]!.row, column: areas[0]!.column };
    const at = { ...home, row: rowIndex(name), column: columnIndex(name) };
    const operands = formulas.map((it) => this.calculator.evaluate(it, home, at));
    if (operands.includes(undefined)) return undefined;
    const [a = null, b = null] = operands.map((it) => first(asMatrix(it)));
    if (type === 'formula') return a === true || (typeof a === 'number' && a !== 0);
    const value = this.valueAt(name);
    if (value === undefined) return undefined;
    if (type.includes('contains errors')) return value instanceof Error !== type.startsWith('not');
    if (type.includes('contains blanks')) return (toText(value).trim() === '') !== type.startsWith('not');
    if (value instanceof Error) return false;
    if (type === 'value') {
      // LibreOffice holds no text to be more or less than a number.
      if (typeof (value ?? 0) !== typeof (a ?? 0)) return operator === '!=';
      if (operator?.endsWith('between'))
        return compare(value, a) * compare(value, b) <= 0 === (operator === 'between');
      return lookUp(COMPARISONS, operator?.replace('!=', '<>'))?.(compare(value, a));
    }
    const text = toText(value).toLowerCase();
    const test = lookUp(TEXT_TESTS, type);
    if (test) return test(text, toText(a).toLowerCase());
    const { counts, numbers, mean } = this.summaryOf(areas);
    if (type === 'duplicate' || type === 'unique')
      return value !== null && counts.get(text)! > 1 === (type === 'duplicate');
    if (!/average|^top|^bottom/.test(type)) return undefined;
    if (typeof value !== 'number') return false;
    if (type.endsWith('average'))
      return value === mean ? type.includes('equal') : value > mean === type.startsWith('above');
    const count = Math.min(
      numbers.length,
      type.endsWith('percent') ? Math.floor((numbers.length * Number(a)) / 100) : Number(a),
    );
    return (
      count > 0 && (type.startsWith('top') ? value >= numbers.at(-count)! : value <= numbers[count - 1]!)
    );
  }
}
