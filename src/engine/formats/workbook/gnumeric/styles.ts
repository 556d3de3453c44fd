import type { XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { numberOf, unless } from '../../compact';
import type { TextFormat } from '../../office/model';
import { normalFormula } from '../../office/references';
import { visible } from '../../office/text';
import { border, borders } from '../../office/units';
import { at, attributesAt, flag, textAt, type Maybe } from '../../office/xml';
import { cellFormat, type Area } from '../grid';
import type { CellFormat, ConditionalFormat, Validation } from '../model';
import { normalNumberFormat } from '../number-format';
import { joinRules, rangesText } from '../ranges';

/** Gnumeric stores no default style; this is the one that it starts with. */
export const DEFAULT_FONT: TextFormat = { font: 'Sans', size: 10 };

const LINES = ['none', 'thin', 'medium', 'dashed', 'dotted', 'thick', 'double', 'thin'];
const OPERATORS = ['between', 'not between', '=', '!=', '>', '<', '>=', '<='];
const OPERATOR_NAMES = ['BETWEEN', 'NOT_BETWEEN', 'EQUAL', 'NOT_EQUAL', 'GT', 'LT', 'GTE', 'LTE'];
const VALIDATIONS = ['any', 'whole', 'decimal', 'list', 'date', 'time', 'text length', 'custom'];
const VALIDATION_NAMES = [
  'ANY',
  'AS_INT',
  'AS_NUMBER',
  'IN_LIST',
  'AS_DATE',
  'AS_TIME',
  'TEXT_LENGTH',
  'CUSTOM',
];
const CUSTOM_CONDITION = '8';

export interface Region extends Area {
  style: Maybe;
  format: CellFormat;
}

export function readRegions(sheet: XmlElement): Region[] {
  return childElements(at(sheet, 'gnm:Styles')).map((region) => {
    const { startRow, startCol, endRow, endCol } = region.attributes;
    const [row, column] = [Number(startRow), Number(startCol)];
    const style = at(region, 'gnm:Style');
    const format = cellFormat(formatOf(style), DEFAULT_FONT);
    return {
      row,
      column,
      rows: Number(endRow) - row + 1,
      columns: Number(endCol) - column + 1,
      style,
      format,
    };
  });
}

/** Reads `FFFF:8080:0`. */
export function colorOf(channels: string | undefined): string | undefined {
  const bytes = channels?.split(':', 3).map((it) => it.padStart(4, '0').slice(0, 2));
  return bytes && `#${bytes.join('').toLowerCase()}`;
}

function formatOf(style: Maybe): CellFormat {
  const { HAlign, VAlign, WrapText, ShrinkToFit, Rotation, Shade, Indent, Locked, Fore, Back, Format } =
    attributesAt(style);
  const { Unit, Bold, Italic, Underline, StrikeThrough, Script } = attributesAt(style, 'gnm:Font');
  const word = (constant: string | undefined): string | undefined => constant?.split('_')[2]?.toLowerCase();
  return {
    number_format: normalNumberFormat(Format),
    font: textAt(style, 'gnm:Font') || undefined,
    size: numberOf(Unit),
    bold: flag(Bold),
    italic: flag(Italic),
    underline: Underline === '2' || Underline === '4' ? 'double' : Number(Underline) > 0,
    strike: flag(StrikeThrough),
    script: Script === '1' ? 'super' : Script === '-1' && 'sub',
    color: colorOf(Fore),
    fill: Shade !== '0' && colorOf(Back),
    borders: borders((side) => {
      const { Style = 0, Color } = attributesAt(
        style,
        'gnm:StyleBorder',
        `gnm:${side[0]!.toUpperCase()}${side.slice(1)}`,
      );
      const line = LINES[Number(Style)] ?? 'dashed';
      return (
        line !== 'none' &&
        border(line === 'thick' ? 2.5 : line === 'medium' ? 1.75 : 0.75, line, colorOf(Color))
      );
    }),
    align: unless(word(HAlign), 'general'),
    vertical_align: word(VAlign) === 'center' ? 'middle' : unless(word(VAlign), 'bottom'),
    wrap: flag(WrapText),
    shrink: flag(ShrinkToFit),
    indented: Number(Indent) > 0,
    rotation: unless(numberOf(Rotation), 0),
    unlocked: Locked === '0',
    link: attributesAt(style, 'gnm:HyperLink').target,
  };
}

/** Older files give a constant's number, newer ones its name. */
function constant(words: string[], names: string[], value = ''): string | undefined {
  return words[
    /^\d+$/.test(value) ? Number(value) : names.indexOf(value.replace(/^GNM_VALIDATION_(TYPE|OP)_/, ''))
  ];
}

function formulasOf(rule: XmlElement): string[] {
  return childElements(rule)
    .filter((it) => it.name.startsWith('gnm:Expression'))
    .map((it) => normalFormula(wholeText(it)));
}

export function readValidations(regions: readonly Region[]): Validation[] {
  const validations = regions.flatMap((region) =>
    childElements(region.style, 'gnm:Validation').map((rule) => {
      const type = constant(VALIDATIONS, VALIDATION_NAMES, rule.attributes.Type) ?? 'any';
      const compares = !['any', 'list', 'custom'].includes(type);
      return {
        range: rangesText([region]),
        type,
        operator: compares ? constant(OPERATORS, OPERATOR_NAMES, rule.attributes.Operator) : undefined,
        formulas: formulasOf(rule),
        prompt: attributesAt(region.style, 'gnm:InputMessage').Message || undefined,
        error: rule.attributes.Message || undefined,
      };
    }),
  );
  return joinRules(validations);
}

export function readConditionalFormats(regions: readonly Region[]): ConditionalFormat[] {
  const rules = regions.flatMap((region) =>
    childElements(region.style, 'gnm:Condition').map((rule) => {
      const { Operator } = rule.attributes;
      const operator = OPERATORS[Number(Operator)];
      return {
        range: rangesText([region]),
        type: operator ? 'value' : Operator === CUSTOM_CONDITION ? 'formula' : `condition ${Operator}`,
        operator,
        formulas: formulasOf(rule),
        format: visible(formatOf(at(rule, 'gnm:Style'))),
      };
    }),
  );
  return joinRules(rules);
}
