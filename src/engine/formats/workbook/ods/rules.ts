import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { lookUp } from '../../compact';
import { linesOf } from '../../office/odf/runs';
import { columnIndex, fromOdfFormula, fromOdfRange, rowIndex, shiftFormula } from '../../office/references';
import { color } from '../../office/units';
import { at, attributesAt, flag, type Maybe } from '../../office/xml';
import type { Area } from '../grid';
import type { ConditionalFormat, Rule, Validation } from '../model';
import { joinRules, normalRanges, rangesText } from '../ranges';
import type { OdsStyles } from './styles';

type Condition = Omit<Rule, 'range'>;

const VALUE_TYPES = { 'whole-number': 'whole', 'decimal-number': 'decimal', date: 'date', time: 'time' };
const RENAMED = {
  'formula-is': 'formula',
  'is-error': 'contains errors',
  'is-no-error': 'not contains errors',
};

export function localRanges(ranges: string): string {
  return normalRanges(fromOdfRange(ranges, { withSheet: false }));
}

export function readValidations(body: Maybe, validated: ReadonlyMap<string, Area[]>): Validation[] {
  const validations = childElements(at(body, 'table:content-validations')).flatMap(
    (element): Validation[] => {
      const {
        'table:name': name = '',
        'table:condition': condition = '',
        'table:base-cell-address': base,
      } = element.attributes;
      const range = rangesText(validated.get(name) ?? []);
      const prompt = linesOf(at(element, 'table:help-message')) || undefined;
      const error = linesOf(at(element, 'table:error-message')) || undefined;
      const alert = attributesAt(element, 'table:error-message');
      const refuses = flag(alert['table:display']) && (alert['table:message-type'] ?? 'stop') === 'stop';
      const leeway = {
        accepts_others: condition !== '' && !refuses,
        list_hidden: element.attributes['table:display-list'] === 'none',
      };
      return range && (condition || prompt)
        ? [{ ...rebased(validationOf(condition), base, range), prompt, error, ...leeway }]
        : [];
    },
  );
  return joinRules(validations);
}

function validationOf(condition: string): Condition {
  const [, name, inside = ''] =
    /^(?:\w+:)?(cell-content-is-in-list|is-true-formula)\((.*)\)$/s.exec(condition) ?? [];
  if (name === 'is-true-formula') return { type: 'custom', formulas: [fromOdfFormula(inside)] };
  if (name)
    return {
      type: 'list',
      formulas: [
        /^["\d]/.test(inside)
          ? `"${inside.replaceAll('"', '').replaceAll(';', ',')}"`
          : fromOdfFormula(inside),
      ],
    };
  const type =
    lookUp(VALUE_TYPES, /cell-content-is-([\w-]+)\(\)/.exec(condition)?.[1]) ??
    (condition ? 'text length' : 'any');
  const test = condition.replace(
    /^(\w+:)?(cell-content-is-[\w-]+\(\) and )?cell-content(-text-length)?(\(\)|-is-)/,
    '',
  );
  return { ...comparisonOf(test), type };
}

/** Reads `>5`, `between(1,5)` or `top-elements(3)`. */
function comparisonOf(test: string): Condition {
  const [, operator, operand = ''] = /^([<>!=]+)(.*)$/s.exec(test) ?? [];
  if (operator) return { type: 'value', operator, formulas: [fromOdfFormula(operand)] };
  const [, name = '', inside] = /^([\w-]*)(?:\((.*)\))?$/s.exec(test) ?? [];
  const words = lookUp(RENAMED, name) ?? name.replaceAll('-', ' ');
  if (!name.endsWith('between')) return { type: words, formulas: inside ? [fromOdfFormula(inside)] : [] };
  // A function's own arguments are separated by semicolons, so any bare comma divides the two bounds.
  return {
    type: 'value',
    operator: words,
    formulas: (inside?.match(/(?:"[^"]*"|[^,])+/g) ?? []).map(fromOdfFormula),
  };
}

/** Relative references count from the cell where the cursor stood. They are made to count from the range's first. */
function rebased(condition: Condition, baseCell: string | undefined, range: string): Rule {
  const base = baseCell ? localRanges(baseCell) : range;
  const first = range.split(':')[0]!;
  const shift = (it: string): string =>
    shiftFormula(it, rowIndex(first) - rowIndex(base), columnIndex(first) - columnIndex(base));
  return {
    range,
    type: condition.type,
    operator: condition.operator,
    formulas: condition.formulas?.map(shift),
  };
}

export function readConditionalFormats(table: XmlElement, styles: OdsStyles): ConditionalFormat[] {
  return childElements(at(table, 'calcext:conditional-formats')).flatMap((group) => {
    const range = localRanges(group.attributes['calcext:target-range-address'] ?? '');
    return childElements(group).map((rule): ConditionalFormat => {
      const { attributes } = rule;
      const style = attributes['calcext:apply-style-name'] ?? attributes['calcext:style'];
      const format = style ? styles.overlayOf(style) : undefined;
      if (rule.name === 'calcext:condition') {
        return {
          ...rebased(
            comparisonOf(attributes['calcext:value'] ?? ''),
            attributes['calcext:base-cell-address'],
            range,
          ),
          format,
        };
      }
      if (rule.name === 'calcext:date-is')
        return { range, type: 'date', operator: attributes['calcext:date']?.replaceAll('-', ''), format };
      const paints = [
        attributes['calcext:positive-color'],
        ...childElements(rule).map((it) => it.attributes['calcext:color']),
      ];
      return {
        range,
        type: rule.name.replace('calcext:', '').replace('-', ' '),
        colors: paints.flatMap((it) => color(it) || []),
      };
    });
  });
}
