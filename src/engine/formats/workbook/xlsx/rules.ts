import type { XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { lookUp } from '../../compact';
import { normalFormula } from '../../office/references';
import { find, findAll, flag, textAt, type Maybe } from '../../office/xml';
import type { ConditionalFormat, Validation } from '../model';
import { joinRules } from '../ranges';
import type { XlsxStyles } from './styles';

const OPERATORS = {
  equal: '=',
  notEqual: '!=',
  greaterThan: '>',
  greaterThanOrEqual: '>=',
  lessThan: '<',
  lessThanOrEqual: '<=',
  between: 'between',
  notBetween: 'not between',
};

/** The rest of the sheet, without its cells, which are many and hold no rules. */
function outsideCells(sheet: XmlElement): XmlElement {
  return { ...sheet, children: childElements(sheet).filter((it) => it.name !== 'sheetData') };
}

function rangeOf(element: XmlElement): string {
  return element.attributes.sqref ?? textAt(element, 'sqref') ?? '';
}

function formulasOf(rule: Maybe, count: number): string[] {
  const formulas = findAll(rule, 'formula', 'formula1', 'formula2', 'f');
  return formulas.slice(0, count).map((it) => normalFormula(wholeText(it)));
}

export function readValidations(sheet: XmlElement): Validation[] {
  const validations = findAll(outsideCells(sheet), 'dataValidation').map((element): Validation => {
    const {
      type = 'none',
      operator = 'between',
      prompt,
      error,
      showErrorMessage,
      errorStyle = 'stop',
      showDropDown,
    } = element.attributes;
    const compares = !['list', 'custom', 'none'].includes(type);
    return {
      range: rangeOf(element),
      type: type === 'none' ? 'any' : type === 'textLength' ? 'text length' : type,
      operator: compares ? lookUp(OPERATORS, operator) : undefined,
      formulas: formulasOf(element, type === 'none' ? 0 : compares && /between/i.test(operator) ? 2 : 1),
      prompt: prompt || undefined,
      error: error || undefined,
      accepts_others: type !== 'none' && !(flag(showErrorMessage) && errorStyle === 'stop'),
      // The attribute means the opposite of its name.
      list_hidden: type === 'list' && flag(showDropDown) === true,
    };
  });
  return joinRules(validations.filter((it) => it.type !== 'any' || it.prompt));
}

export function readConditionalFormats(sheet: XmlElement, styles: XlsxStyles): ConditionalFormat[] {
  return findAll(outsideCells(sheet), 'conditionalFormatting').flatMap((group) =>
    childElements(group, 'cfRule')
      // An extension repeats a data bar that the sheet already has.
      .filter((rule) => 'priority' in rule.attributes)
      .sort((a, b) => Number(a.attributes.priority) - Number(b.attributes.priority))
      .flatMap((rule) =>
        joinRules([
          {
            range: rangeOf(group),
            ...conditionOf(rule),
            format: styles.overlayOf(rule.attributes.dxfId),
            colors: findAll(find(rule, 'colorScale', 'dataBar'), 'color').map((it) => styles.color(it) ?? ''),
          },
        ]),
      ),
  );
}

function conditionOf(rule: XmlElement): Omit<ConditionalFormat, 'range'> {
  const {
    type = '',
    operator,
    text,
    rank,
    bottom,
    percent,
    aboveAverage,
    equalAverage,
    timePeriod,
  } = rule.attributes;
  const words = type.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  switch (type) {
    case 'cellIs':
      return { type: 'value', operator: lookUp(OPERATORS, operator), formulas: formulasOf(rule, 2) };
    case 'expression':
      return { type: 'formula', formulas: formulasOf(rule, 1) };
    case 'top10':
      return {
        type: `${flag(bottom) ? 'bottom' : 'top'} ${flag(percent) ? 'percent' : 'elements'}`,
        formulas: [rank ?? ''],
      };
    case 'aboveAverage':
      return {
        type: `${flag(aboveAverage) === false ? 'below' : 'above'} ${flag(equalAverage) ? 'equal ' : ''}average`,
      };
    case 'timePeriod':
      return { type: 'date', operator: timePeriod?.toLowerCase() };
    default:
      return {
        type: words.replace(' values', ''),
        formulas: text && /Text|With/.test(type) ? [`"${text}"`] : [],
      };
  }
}
