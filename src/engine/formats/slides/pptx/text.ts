import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, overlay, round } from '../../compact';
import type { Paragraph, ParagraphFormat, TextFormat } from '../../office/model';
import {
  alignment,
  bullet,
  FAINTEST,
  FIELDS,
  fontName,
  tabStops,
  underline,
  type Run,
} from '../../office/text';
import { EMU_PER_POINT, pointsFrom, tenths } from '../../office/units';
import { at, attributesAt, find, flag, textAt, type Maybe } from '../../office/xml';
import { slideParagraph } from '../assemble';
import { fillIn, fillOf, type Scene } from './paint';

const SIZE_WHEN_UNSTATED = 18;
const CAPS = { all: 'upper', small: 'small' } as const;
const TAB_ALIGNMENTS = { ctr: 'center', r: 'right', dec: 'decimal' };
const FIRST_NUMBERS = { alphaLc: 'a', alphaUc: 'A', romanLc: 'i', romanUc: 'I' };

/** What text inherits, the most general first: lists of styles by level, or a format that a shape's style gives. */
export type Inherited = (Maybe | { format: TextFormat })[];

export function readParagraphs(body: Maybe, inherited: Inherited, scene: Scene): Paragraph[] {
  return childElements(body, 'p').map((element) => {
    const level = Number(attributesAt(element, 'pPr').lvl ?? 0) + 1;
    const layers = inherited.map((it) => (it && 'format' in it ? it : at(it, `lvl${level}pPr`)));
    const formats = layers.map((it) =>
      it && 'format' in it ? it.format : runFormat(at(it, 'defRPr'), scene),
    );
    const base = overlay({ size: SIZE_WHEN_UNSTATED }, ...formats);
    const runs = childElements(element).flatMap((child): Run[] => {
      const text = child.name === 'br' ? '\n' : (fieldOf(child) ?? textAt(child, 't'));
      const format = overlay(base, runFormat(at(child, 'rPr'), scene));
      return text ? [{ text, format }] : [];
    });
    const properties = [...layers, at(element, 'pPr')].filter(
      (it): it is XmlElement => it !== undefined && !('format' in it),
    );
    return slideParagraph(runs, { ...paragraphFormat(properties, runs[0]?.format.size), list_level: level });
  });
}

function fieldOf({ attributes: { type } }: XmlElement): string | undefined {
  return type === 'slidenum' ? FIELDS.page : type?.startsWith('datetime') ? FIELDS.date : undefined;
}

function runFormat(properties: Maybe, scene: Scene): TextFormat {
  if (!properties) return {};
  const { sz, b, i, u, strike, baseline, cap, spc } = properties.attributes;
  return {
    font: fontName(scene.theme.font(attributesAt(properties, 'latin').typeface)),
    size: tenths(pointsFrom(sz, 100)),
    bold: flag(b),
    italic: flag(i),
    underline: underline(u),
    strike: ifSet(strike, (it) => (it === 'dblStrike' ? 'double' : it !== 'noStrike')),
    color: fillOf(fillIn(properties), scene),
    hidden: ifSet(fillIn(properties), (fill) =>
      fill.name === 'noFill'
        ? !fillOf(fillIn(at(properties, 'ln')), scene)
        : Number(attributesAt(find(fill, 'alpha')).val) / 1000 < FAINTEST,
    ),
    highlight: scene.theme.color(at(properties, 'highlight')),
    script: ifSet(baseline, (it) => (parseFloat(it) > 0 ? 'super' : parseFloat(it) < 0 && 'sub')),
    caps: ifSet(cap, (it) => lookUp(CAPS, it) ?? false),
    letter_spacing: ifSet(spc, (it) => tenths(pointsFrom(it, 100)) || false),
    link: scene.part.target(attributesAt(properties, 'hlinkClick')['r:id']),
  };
}

function paragraphFormat(layers: XmlElement[], size = 0): ParagraphFormat {
  const attribute = (name: string): string | undefined =>
    layers.map((it) => it.attributes[name]).findLast(Boolean);
  const child = (...names: string[]): Maybe =>
    layers.flatMap((it) => childElements(it)).findLast((it) => names.includes(it.name));
  const length = (emu: string | undefined): number | undefined => tenths(pointsFrom(emu, EMU_PER_POINT));
  const fixed = (name: string): number | undefined =>
    tenths(pointsFrom(attributesAt(child(name), 'spcPts').val, 100));
  const share = (name: string): number | undefined =>
    ifSet(attributesAt(child(name), 'spcPct').val, (it) =>
      round(parseFloat(it) / (it.endsWith('%') ? 100 : 100_000), 2),
    );
  const space = (name: string): number | undefined => fixed(name) ?? tenths((share(name) ?? 0) * size);
  return {
    align: alignment(attribute('algn')),
    line_spacing: share('lnSpc') ?? ifSet(fixed('lnSpc'), (it) => `exactly ${it} pt`),
    space_before: space('spcBef'),
    space_after: space('spcAft'),
    indent_left: length(attribute('marL')),
    indent_first: length(attribute('indent')),
    tab_stops: tabStops(
      childElements(child('tabLst')).map(({ attributes }) => ({
        position: length(attributes.pos) ?? 0,
        align: lookUp(TAB_ALIGNMENTS, attributes.algn),
      })),
    ),
    ...listOf(child('buNone', 'buChar', 'buAutoNum', 'buBlip')),
  };
}

function listOf(marker: Maybe): ParagraphFormat {
  if (!marker || marker.name === 'buNone') return {};
  const { char, type = '' } = marker.attributes;
  if (marker.name !== 'buAutoNum') return { list: 'bullet', marker: bullet(char) };
  const first = lookUp(FIRST_NUMBERS, type.slice(0, 7)) ?? '1';
  const suffix = type.endsWith('Period') ? '.' : type.includes('Paren') ? ')' : '';
  return { list: 'number', marker: (type.endsWith('Both') ? '(' : '') + first + suffix };
}
