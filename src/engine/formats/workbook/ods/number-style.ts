import type { XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { lookUp } from '../../compact';
import type { OdfStyles } from '../../office/odf/styles';
import { attributesAt, type Attributes } from '../../office/xml';

const COLOR_NAMES = { '#ff0000': '[Red]', '#0000ff': '[Blue]', '#00ff00': '[Green]', '#000000': '[Black]' };

/** The short and the long code. */
const DATE_PARTS: Record<string, [string, string]> = {
  'number:year': ['yy', 'yyyy'],
  'number:month': ['m', 'mm'],
  'number:day': ['d', 'dd'],
  'number:day-of-week': ['ddd', 'dddd'],
  'number:hours': ['h', 'hh'],
  'number:minutes': ['m', 'mm'],
  'number:seconds': ['s', 'ss'],
  'number:quarter': ['q', 'qq'],
  'number:week-of-year': ['ww', 'ww'],
  'number:am-pm': ['AM/PM', 'AM/PM'],
  'number:text-content': ['@', '@'],
};

/** A data style as an Excel format code. */
export function formatCode(styles: OdfStyles, name: string | undefined): string | undefined {
  const style = styles.definition('number', name);
  if (!style || style.name === 'number:boolean-style') return undefined;
  const sections = childElements(style, 'style:map').map(({ attributes }) => {
    const condition = attributes['style:condition']?.replace('value()', '') ?? '';
    const section = styles.definition('number', attributes['style:apply-style-name']);
    return (/^[<>=]=?0$/.test(condition) ? '' : `[${condition}]`) + (section ? sectionOf(section) : '');
  });
  return [...sections, sectionOf(style)].join(';');
}

function sectionOf(style: XmlElement): string {
  const code = childElements(style)
    .map((part) => codeOf(part, style))
    .join('');
  const paint = lookUp(COLOR_NAMES, attributesAt(style, 'style:text-properties')['fo:color']) ?? '';
  return (
    paint + (style.attributes['number:truncate-on-overflow'] === 'false' ? code.replace(/h+/, '[$&]') : code)
  );
}

function codeOf(part: XmlElement, style: XmlElement): string {
  const { name, attributes } = part;
  const count = (what: string): number => Math.min(30, Number(attributes[`number:${what}`] ?? 0));
  const date = lookUp(DATE_PARTS, name)?.[attributes['number:style'] === 'long' ? 1 : 0];
  if (date) return (attributes['number:textual'] === 'true' ? 'mm' : '') + date + decimals(attributes);
  switch (name) {
    case 'number:number':
      return 'number:decimal-places' in attributes ? digits(attributes) : 'General';
    case 'number:scientific-number':
      return `${digits(attributes)}E+${'0'.repeat(count('min-exponent-digits'))}`;
    case 'number:fraction':
      return `# ${'?'.repeat(count('min-numerator-digits'))}/${attributes['number:denominator-value'] ?? '?'.repeat(count('min-denominator-digits'))}`;
    case 'number:currency-symbol':
      // An empty one stands for the locale's own.
      return `"${wholeText(part) || '$'}"`;
    case 'number:text': {
      const signs = style.name === 'number:percentage-style' ? /[^%]+/g : /[^/:,.]+/g;
      return wholeText(part).replace(signs, '"$&"');
    }
    default:
      return '';
  }
}

function digits(attributes: Attributes): string {
  const least = '0'.repeat(Math.min(30, Number(attributes['number:min-integer-digits'] ?? 0)));
  const integer =
    attributes['number:grouping'] === 'true' ? least.padStart(4, '#').replace(/...$/, ',$&') : least || '#';
  const thousands = Math.round(Math.log10(Number(attributes['number:display-factor']) || 1) / 3);
  return integer + decimals(attributes) + ','.repeat(Math.max(0, thousands));
}

function decimals(attributes: Attributes): string {
  const places = Math.min(30, Number(attributes['number:decimal-places'] ?? 0));
  const least = Math.min(places, Number(attributes['number:min-decimal-places'] ?? places));
  return places > 0 ? `.${'0'.repeat(least).padEnd(places, '#')}` : '';
}
