import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, round, unless } from '../../compact';
import type { Borders, ParagraphFormat, TabStop, TextFormat } from '../model';
import { alignment, bullet, FAINTEST, fontName, tabStops, underline } from '../text';
import { border, borders, color, points, tenths } from '../units';
import { at, flag, type Attributes, type Maybe } from '../xml';
import type { Style } from './styles';

const CAPS = { uppercase: 'upper', lowercase: 'lower', capitalize: 'title', 'small-caps': 'small' } as const;
const TAB_ALIGNMENTS = { center: 'center', right: 'right', char: 'decimal' };

/** `inheritedSize` is what a size in percent is a share of. */
export function textFormat(text: Attributes, inheritedSize?: number): TextFormat {
  const size = text['fo:font-size'];
  const isDouble = (line: string): boolean => text[`style:text-${line}-type`] === 'double';
  const caps = [text['fo:text-transform'], text['fo:font-variant']].filter(Boolean);
  return {
    font: fontName(text['fo:font-family']),
    size: tenths(
      size?.endsWith('%') && inheritedSize ? (inheritedSize * parseFloat(size)) / 100 : points(size),
    ),
    bold: ifSet(text['fo:font-weight'], (weight) => weight === 'bold' || Number(weight) >= 600),
    italic: ifSet(text['fo:font-style'], (style) => style !== 'normal'),
    underline: ifSet(
      underline(text['style:text-underline-style']),
      (it) => it && (isDouble('underline') ? 'double' : it),
    ),
    strike: ifSet(
      text['style:text-line-through-style'],
      (it) => it !== 'none' && (isDouble('line-through') ? 'double' : true),
    ),
    color: color(text['fo:color']),
    highlight: color(text['fo:background-color']),
    script: ifSet(text['style:text-position'], script),
    caps: caps.length > 0 ? (lookUp(CAPS, caps[0]) ?? lookUp(CAPS, caps[1]) ?? false) : undefined,
    letter_spacing: ifSet(text['fo:letter-spacing'], (it) => tenths(points(it)) || false),
    outline: flag(text['style:text-outline']),
    shadow: ifSet(text['fo:text-shadow'], (it) => it !== 'none'),
    hidden:
      parseFloat(text['loext:opacity'] ?? '') < FAINTEST ||
      ifSet(text['text:display'], (it) => it === 'none'),
  };
}

function script(position: string): TextFormat['script'] {
  if (position.startsWith('super') || parseFloat(position) > 0) return 'super';
  return position.startsWith('sub') || parseFloat(position) < 0 ? 'sub' : false;
}

export function paragraphFormat({ paragraph, chain }: Style): ParagraphFormat {
  const length = (name: string): number | undefined => tenths(points(paragraph[`fo:${name}`]));
  const stops = chain.map((it) => at(it, 'style:paragraph-properties', 'style:tab-stops')).findLast(Boolean);
  return {
    align: alignment(paragraph['fo:text-align']),
    line_spacing: lineSpacing(paragraph),
    space_before: length('margin-top'),
    space_after: length('margin-bottom'),
    indent_left: length('margin-left'),
    indent_right: length('margin-right'),
    indent_first: length('text-indent'),
    tab_stops: stops && tabStops(childElements(stops).map(tabStop)),
    borders: bordersOf(paragraph),
  };
}

function lineSpacing(paragraph: Attributes): ParagraphFormat['line_spacing'] {
  const {
    'fo:line-height': height,
    'style:line-height-at-least': least,
    'style:line-spacing': leading,
  } = paragraph;
  if (points(least)) return `at least ${tenths(points(least))} pt`;
  if (points(leading)) return `leading ${tenths(points(leading))} pt`;
  if (height?.endsWith('%')) return round(parseFloat(height) / 100, 2);
  return ifSet(height, (it) => it !== 'normal' && `exactly ${tenths(points(it))} pt`);
}

function tabStop({ attributes }: XmlElement): TabStop {
  return {
    position: tenths(points(attributes['style:position'])) ?? 0,
    align: lookUp(TAB_ALIGNMENTS, attributes['style:type']),
    leader: unless(attributes['style:leader-text'], ' '),
  };
}

export function bordersOf(properties: Attributes): Borders | undefined {
  return borders((side) => {
    const line = properties[`fo:border-${side}`];
    if (!line || /none|hidden/.test(line)) return false;
    return border(points(line) ?? 0, line, color(/#\w+/.exec(line)?.[0]));
  });
}

export function listFormat(listStyle: Maybe, level: number): ParagraphFormat {
  const rule = childElements(listStyle).find((it) => it.attributes['text:level'] === String(level));
  if (rule && rule.name !== 'text:list-level-style-bullet' && rule.name !== 'text:list-level-style-image') {
    const {
      'style:num-prefix': prefix = '',
      'style:num-format': first,
      'style:num-suffix': suffix = '',
    } = rule.attributes;
    return first ? { list: 'number', list_level: level, marker: prefix + first + suffix } : { list: false };
  }
  return { list: 'bullet', list_level: level, marker: bullet(rule?.attributes['text:bullet-char']) };
}
