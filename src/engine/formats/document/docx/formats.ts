import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, numberOf, round } from '../../compact';
import type { ParagraphFormat, TabStop, TextFormat } from '../../office/model';
import { alignment, fontName, tabStops, underline } from '../../office/text';
import { border, borders, color, pointsFrom, tenths, TWIPS_PER_POINT, type Side } from '../../office/units';
import { at, attributesAt, flag, isOn, type Attributes, type Maybe } from '../../office/xml';
import type { Theme } from '../../office/ooxml/theme';

const SINGLE_LINE = 240;
const AUTOMATIC_SPACE = 14;
const BODY_TEXT_LEVEL = 9;
const SCRIPTS = { superscript: 'super', subscript: 'sub' } as const;
const TAB_ALIGNMENTS = { center: 'center', right: 'right', end: 'right', decimal: 'decimal' };
const LEADERS = { dot: '.', hyphen: '-', underscore: '_', middleDot: '·' };

const HIGHLIGHTS = {
  black: '#000000',
  blue: '#0000ff',
  cyan: '#00ffff',
  green: '#00ff00',
  magenta: '#ff00ff',
  red: '#ff0000',
  yellow: '#ffff00',
  white: '#ffffff',
  darkBlue: '#000080',
  darkCyan: '#008080',
  darkGreen: '#008000',
  darkMagenta: '#800080',
  darkRed: '#800000',
  darkYellow: '#808000',
  darkGray: '#808080',
  lightGray: '#c0c0c0',
};

export function twips(value: string | undefined): number | undefined {
  return tenths(pointsFrom(value, TWIPS_PER_POINT));
}

export function valueAt(element: Maybe, ...path: string[]): string | undefined {
  return attributesAt(element, ...path).val;
}

export function shading(properties: Maybe): string | false | undefined {
  const { val, fill, color: ink } = attributesAt(properties, 'shd');
  return val === 'nil' ? false : color(val === 'solid' ? ink : fill);
}

export function runFormat(properties: Maybe, theme: Theme): TextFormat {
  if (!properties) return {};
  const { ascii, hAnsi, asciiTheme } = attributesAt(properties, 'rFonts');
  const on = (name: string): boolean | undefined => isOn(properties, name);
  return {
    font: fontName(theme.font(asciiTheme) ?? ascii ?? hAnsi),
    size: tenths(pointsFrom(valueAt(properties, 'sz'), 2)),
    bold: on('b'),
    italic: on('i'),
    underline: underline(valueAt(properties, 'u')),
    strike: on('dstrike') ? 'double' : on('strike'),
    color: color(valueAt(properties, 'color')),
    highlight: lookUp(HIGHLIGHTS, valueAt(properties, 'highlight')) ?? shading(properties),
    script: ifSet(valueAt(properties, 'vertAlign'), (it) => lookUp(SCRIPTS, it) ?? false),
    caps: on('caps')
      ? 'upper'
      : on('smallCaps')
        ? 'small'
        : ifSet(on('caps') ?? on('smallCaps'), () => false as const),
    letter_spacing: ifSet(twips(valueAt(properties, 'spacing')), (it) => it || false),
    outline: on('outline'),
    shadow: on('shadow'),
    hidden: on('vanish'),
  };
}

/** `layers` are `pPr` elements, the most general first. */
export function paragraphFormat(layers: readonly XmlElement[]): ParagraphFormat {
  const merged = (name: string): Attributes =>
    Object.assign({}, ...layers.map((it) => attributesAt(it, name)));
  const last = <T>(read: (layer: XmlElement) => T | undefined): T | undefined =>
    layers.map(read).findLast((it) => it !== undefined);
  const indent = (read: (attributes: Attributes) => number | undefined): number | undefined =>
    last((it) => read(attributesAt(it, 'ind')));
  const spacing = merged('spacing');
  const level = numberOf(merged('outlineLvl').val) ?? BODY_TEXT_LEVEL;
  return {
    heading: level < BODY_TEXT_LEVEL && level + 1,
    align: alignment(merged('jc').val),
    line_spacing: last((it) => lineSpacing(attributesAt(it, 'spacing'))),
    space_before: flag(spacing.beforeAutospacing) ? AUTOMATIC_SPACE : twips(spacing.before),
    space_after: flag(spacing.afterAutospacing) ? AUTOMATIC_SPACE : twips(spacing.after),
    indent_left: indent((it) => twips(it.left ?? it.start)),
    indent_right: indent((it) => twips(it.right ?? it.end)),
    indent_first: indent((it) => ifSet(twips(it.hanging), (hanging) => 0 - hanging) ?? twips(it.firstLine)),
    tab_stops: readTabStops(layers),
    break_before: last((it) => isOn(it, 'pageBreakBefore')) && 'page',
    keep_with_next: last((it) => isOn(it, 'keepNext')),
    fill: last(shading),
    borders: borders((side) => last((it) => borderOf(at(it, 'pBdr'), side))),
  };
}

function lineSpacing(spacing: Attributes): ParagraphFormat['line_spacing'] {
  if (spacing.line === undefined && spacing.lineRule === undefined) return undefined;
  // A rule with no amount, as Google Docs writes it, is a single line to LibreOffice.
  const { line = String(SINGLE_LINE), lineRule = 'auto' } = spacing;
  if (lineRule === 'auto') return round(Number(line) / SINGLE_LINE, 2);
  return twips(line) !== 0 && `${lineRule === 'exact' ? 'exactly' : 'at least'} ${twips(line)} pt`;
}

function readTabStops(layers: readonly XmlElement[]): TabStop[] {
  const stops = new Map<number, TabStop>();
  for (const { attributes } of layers.flatMap((it) => childElements(at(it, 'tabs')))) {
    const position = twips(attributes.pos) ?? 0;
    if (attributes.val === 'clear') stops.delete(position);
    else
      stops.set(position, {
        position,
        align: lookUp(TAB_ALIGNMENTS, attributes.val),
        leader: lookUp(LEADERS, attributes.leader),
      });
  }
  return tabStops([...stops.values()]);
}

export function borderOf(sides: Maybe, side: Side | 'insideH' | 'insideV'): string | false | undefined {
  const element = at(sides, side) ?? at(sides, lookUp({ left: 'start', right: 'end' }, side) ?? side);
  return ifSet(element?.attributes, ({ val = 'nil', sz = 0, color: paint }) =>
    val === 'nil' || val === 'none' ? false : border(Number(sz) / 8, val, color(paint)),
  );
}
