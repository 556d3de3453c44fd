import { parseProperties } from '../../base/properties';
import { lookUp, round, unless } from '../compact';
import type { ParagraphFormat, TextFormat } from '../office/model';
import { alignment, fontName, tabStops } from '../office/text';
import { color, points, tenths } from '../office/units';
import type { Attributes, Maybe } from '../office/xml';

const SCRIPTS = { superscript: 'super', subscript: 'sub' } as const;
const CAPS = { uppercase: 'upper', lowercase: 'lower', capitalize: 'title' } as const;
const TAB_ALIGNMENTS = { C: 'center', R: 'right', D: 'decimal' };
const LEADERS = { 1: '.', 2: '-', 3: '_' };

export function propsOf(element: Maybe): Attributes {
  return parseProperties(element?.attributes.props ?? '') ?? {};
}

export function textFormat(props: Attributes): TextFormat {
  const lines = props['text-decoration'] ?? '';
  return {
    font: fontName(props['font-family']),
    size: tenths(points(props['font-size'])),
    bold: props['font-weight'] === 'bold',
    italic: props['font-style'] === 'italic',
    underline: lines.includes('underline'),
    strike: lines.includes('line-through'),
    color: color(props.color),
    highlight: color(props.bgcolor),
    script: lookUp(SCRIPTS, props['text-position']),
    caps: lookUp(CAPS, props['text-transform']),
    hidden: props.display === 'none',
  };
}

export function paragraphFormat(props: Attributes): ParagraphFormat {
  const length = (name: string): number | undefined => tenths(points(props[name]));
  const stops = (props.tabstops ?? '').split(',').map((stop) => {
    const [position, kind = ''] = stop.split('/');
    return {
      position: tenths(points(position)) ?? 0,
      align: lookUp(TAB_ALIGNMENTS, kind[0]),
      leader: lookUp(LEADERS, kind[1]),
    };
  });
  return {
    align: alignment(props['text-align']),
    line_spacing: lineSpacing(props['line-height'] ?? '1'),
    space_before: length('margin-top'),
    space_after: length('margin-bottom'),
    indent_left: length('margin-left'),
    indent_right: length('margin-right'),
    indent_first: length('text-indent'),
    tab_stops: tabStops(stops),
    keep_with_next: /^(1|yes)$/.test(props['keep-with-next'] ?? ''),
    fill: unless(props['shading-pattern'], '0') ? color(props['shading-foreground-color']) : undefined,
  };
}

function lineSpacing(height: string): ParagraphFormat['line_spacing'] {
  if (!/[a-z]/.test(height)) return round(Number(height) || 1, 2);
  return `${height.endsWith('+') ? 'at least' : 'exactly'} ${tenths(points(height))} pt`;
}
