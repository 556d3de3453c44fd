import { compact, lookUp, unless } from '../compact';
import type { FormattedText, Paragraph, ParagraphFormat, Span, TabStop, TextFormat } from './model';
import { BLACK, WHITE } from './units';

export interface Run {
  text: string;
  format: TextFormat;
}

/** Fields show as their names, since their text changes by itself. */
export const FIELDS = {
  page: '{page}',
  pages: '{pages}',
  date: '{date}',
  time: '{time}',
  file: '{file}',
  sheet: '{sheet}',
} as const;

/** Text that is less opaque than this, in per cent, counts as hidden. */
export const FAINTEST = 15;

/** LibreOffice ends such an address with a slash. */
const BARE_HOST = /^https?:\/\/[^/?#]+$/;

/** Without what is off. Black counts as no colour: one writer spells it out where another leaves it automatic. */
export function visible<T extends TextFormat>(format: T): T {
  const link = format.link?.replace(BARE_HOST, '$&/');
  return compact({ ...format, color: unless(format.color, BLACK), link });
}

/**
 * What all the text shares goes on the whole, and the rest into spans. The result does not depend on where
 * the runs were split, nor on the formatting of the spaces between words.
 */
export function formatted(runs: readonly Run[]): FormattedText {
  const text = runs.map((run) => run.text).join('');
  const stretches = stretchesOf(runs);
  const shared: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(stretches[0]?.format ?? {})) {
    if (stretches.every(({ format }) => format[key as keyof TextFormat] === value)) shared[key] = value;
  }
  const spans = stretches.flatMap(({ start, end, format }): Span[] => {
    const added = Object.entries(format).filter(([key]) => !(key in shared));
    if (added.length === 0) return [];
    const part = text.slice(start, end);
    return [
      compact({
        text: part,
        occurrence: unless(occurrenceAt(text, part, start), 1),
        ...Object.fromEntries(added),
      }),
    ];
  });
  return { text, ...shared, ...compact({ spans }) };
}

interface Stretch {
  start: number;
  end: number;
  format: TextFormat;
}

function stretchesOf(runs: readonly Run[]): Stretch[] {
  const stretches: Stretch[] = [];
  let offset = 0;
  for (const run of runs) {
    const start = offset + run.text.length - run.text.trimStart().length;
    const end = offset + run.text.trimEnd().length;
    offset += run.text.length;
    if (end <= start) continue;
    const format = visible(run.format);
    const last = stretches.at(-1);
    if (last && sameFormat(last.format, format)) last.end = end;
    else stretches.push({ start, end, format });
  }
  return stretches;
}

function sameFormat(a: TextFormat, b: TextFormat): boolean {
  const keys = Object.keys(a) as (keyof TextFormat)[];
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

function occurrenceAt(text: string, part: string, start: number): number {
  let count = 1;
  for (let at = text.indexOf(part); at < start; at = text.indexOf(part, at + 1)) count++;
  return count;
}

export function paragraph(runs: readonly Run[], format: ParagraphFormat): Paragraph {
  // A list's indents come from its level, and each format divides them differently between list and paragraph.
  const own = format.list
    ? { indent_left: undefined, indent_first: undefined, list_level: format.list_level ?? 1 }
    : { marker: undefined, list_level: unless(format.list_level, 1) };
  const fields = Object.entries({
    ...format,
    ...own,
    line_spacing: unless(format.line_spacing, 1),
    fill: unless(format.fill, WHITE),
  });
  return { ...formatted(runs), ...compact(Object.fromEntries(fields.filter(([, value]) => value !== 0))) };
}

export function plainText(paragraphs: readonly Paragraph[]): string {
  return paragraphs.map((it) => it.text).join('\n');
}

/** The paragraphs of a cell, a shape or a note. When all are blank, their formatting shows nowhere. */
export function story(paragraphs: Paragraph[]): { text: string; paragraphs?: Paragraph[] } {
  const shows = paragraphs.some((it) => it.text !== '' || it.images);
  return shows ? { text: plainText(paragraphs), paragraphs } : { text: '' };
}

const ALIGNMENTS: Record<string, ParagraphFormat['align']> = {
  center: 'center',
  ctr: 'center',
  right: 'right',
  end: 'right',
  r: 'right',
  justify: 'justify',
  just: 'justify',
  both: 'justify',
  distribute: 'justify',
  dist: 'justify',
};

export function alignment(word: string | undefined): ParagraphFormat['align'] {
  return word === undefined ? undefined : (lookUp(ALIGNMENTS, word) ?? false);
}

export function underline(style: string | undefined): TextFormat['underline'] {
  if (style === undefined) return undefined;
  if (style === 'none') return false;
  if (/double|dbl/i.test(style)) return 'double';
  return /wav/i.test(style) ? 'wavy' : /dash/i.test(style) ? 'dashed' : /dot/i.test(style) ? 'dotted' : true;
}

/** A stop at the margin does nothing, and LibreOffice adds one when it saves. */
export function tabStops(stops: readonly TabStop[]): TabStop[] {
  return stops
    .filter((stop) => stop.position !== 0)
    .map(compact)
    .sort((a, b) => a.position - b.position);
}

export function fontName(family: string | undefined): string | undefined {
  return family?.split(/[;,]/)[0]!.replace(/^['"]|['"]$/g, '') || undefined;
}

const SYMBOL_FONT_BULLETS: Record<string, string> = {
  '\uf0b7': '•',
  '\uf06c': '●',
  '\uf0a7': '▪',
  '\uf02d': '–',
  '\uf0d8': '➢',
  '\uf0fc': '✓',
};

export function bullet(character: string | undefined): string | undefined {
  return lookUp(SYMBOL_FONT_BULLETS, character) ?? character;
}

/** One name for a built-in style, whichever application wrote it. Undefined for the default style. */
export function styleName(name: string | undefined): string | undefined {
  if (!name || /^(standard|(lo-)?normal|frame contents|default( paragraph style)?)$/i.test(name))
    return undefined;
  if (/^toc \d$/i.test(name)) return name.toUpperCase();
  return /^text body$/i.test(name) ? 'Body Text' : name.replace(/(?<=^| )[a-z]/g, (it) => it.toUpperCase());
}

const GENERATED_NAME =
  /^(place ?holder|[a-z ]+ placeholder|title|subtitle|text ?(box|shape)|(custom)?shape|picture|image|graphic|chart|table|group|object|line|freeform|oval|(rounded )?rectangle|[a-z ]*(connector|arrow)|[a-z]+: [a-z ]+|page|slide|vertical title) ?\d+$/i;

/** Undefined for a name that an application made up, since saving renumbers those. */
export function givenName(name: string | undefined): string | undefined {
  return name && !GENERATED_NAME.test(name) && !name.startsWith('Google Shape;') ? name : undefined;
}

/** As `LibreOffice 7.4`. Undefined for any other program. */
export function writerOf(application = ''): string | undefined {
  return /^LibreOffice\/\d+\.\d+/.exec(application)?.[0].replace('/', ' ');
}
