// Every paragraph of a document or a presentation in one list, with where it lies and how it looks.
import { overlapOf } from '../../base/words';
import type { TextDocument } from '../document/model';
import type { Shape, Slide, Slides } from '../slides/model';
import { whyUnseen } from '../slides/visibility';
import type { Look } from './look';
import type { Paragraph, TableCell, TextTable } from './model';

export type TextView = TextDocument | Slides;

export const PARTS = ['body', 'header', 'footer', 'footnote', 'comment', 'notes'] as const;

export interface Passage {
  text: string;
  paragraph: Paragraph;
  part: (typeof PARTS)[number];
  /** From 0. */
  slide?: number;
  /** Its place among a document's paragraphs; for a table's text, the table's. */
  block?: number;
  shape?: Shape;
  table?: TextTable;
  /** A footnote's or a comment's anchor. */
  on?: string;
  /** It shows only on the first page, or only on even ones. */
  isOnSomePages?: boolean;
  /** The fill or the background that shows through it. */
  behind?: string;
  /** Why its shape or its slide cannot be seen. */
  unseen?: string;
}

type Where = Omit<Passage, 'text' | 'paragraph'>;

export function isSlides(view: TextView): view is Slides {
  return 'slides' in view;
}

const known = new WeakMap<TextView, Passage[]>();

export function passagesOf(view: TextView): Passage[] {
  return (
    known.get(view) ??
    known.set(view, isSlides(view) ? slidePassages(view) : documentPassages(view)).get(view)!
  );
}

function storyPassages(
  { text, paragraphs }: { text?: string; paragraphs?: Paragraph[] },
  where: Where,
): Passage[] {
  const lines = paragraphs ?? text?.split('\n').map((line) => ({ text: line })) ?? [];
  return lines.map((paragraph) => ({ ...where, text: paragraph.text, paragraph }));
}

function tablePassages(table: TextTable, where: Where): Passage[] {
  const read = (cell: TableCell): Passage[] => [
    ...storyPassages(cell, { ...where, table }).map((it) => ({
      ...it,
      paragraph: { fill: cell.fill, borders: cell.borders, ...it.paragraph },
    })),
    ...(cell.tables ?? []).flatMap((it) => tablePassages(it, where)),
  ];
  return table.rows.flatMap((row) => row.cells.flatMap(read));
}

function documentPassages(view: TextDocument): Passage[] {
  const behind = view.page?.background;
  let tables = 0;
  let pendingBreak: string | undefined;
  const body = view.paragraphs.flatMap((it, block): Passage[] => {
    const where = { part: 'body', block, behind } as const;
    const carried = pendingBreak;
    // A break before empty paragraphs starts the page for the text that follows them. Two leave a page empty.
    const own = 'kind' in it ? undefined : it.break_before;
    const starts = own && carried ? 'empty page' : own || carried;
    pendingBreak = 'kind' in it || it.text.trim() || it.images ? undefined : starts;
    if ('kind' in it) return tablePassages(view.tables![tables++]!, where);
    return [
      { ...where, text: it.text, paragraph: carried ? ({ ...it, break_before: starts } as Paragraph) : it },
    ];
  });
  const margins = (['header', 'footer'] as const).flatMap((part) =>
    (view[`${part}s`] ?? []).flatMap((it) =>
      storyPassages(it, { part, behind, isOnSomePages: it.pages !== 'all' }),
    ),
  );
  return [
    ...body,
    ...(view.text_boxes ?? []).flatMap((it) => storyPassages(it, { part: 'body', behind: 'unknown' })),
    ...margins,
    ...[...(view.footnotes ?? []), ...(view.endnotes ?? [])].flatMap((it) =>
      storyPassages(it, { part: 'footnote', on: it.after }),
    ),
    ...(view.comments ?? []).flatMap((it) => storyPassages(it, { part: 'comment', on: it.on })),
  ];
}

/** What shows on a slide, from back to front: its master's shapes, then its own, with groups opened. */
export function shapesOn(view: Slides, slide: Slide): Shape[] {
  const opened = (shape: Shape): Shape[] =>
    shape.shapes?.flatMap((it) => opened(shape.hidden ? { ...it, hidden: true } : it)) ?? [shape];
  return [...(view.masters?.[slide.master ?? 0]?.shapes ?? []), ...slide.shapes].flatMap(opened);
}

function slidePassages(view: Slides): Passage[] {
  return view.slides.flatMap((slide, index) => {
    const shapes = shapesOn(view, slide);
    const shown = shapes.flatMap((shape, depth) => {
      if (!shape.text && !shape.table) return [];
      const isBare = !shapes.slice(0, depth).some((it) => it.fill || it.kind === 'image');
      const behind = shape.fill ?? (isBare ? slide.background : 'unknown');
      const unseen = slide.hidden
        ? 'is on a hidden slide'
        : whyUnseen(shape, shapes.slice(depth + 1), view.page);
      const where = { part: 'body', slide: index, shape, behind, unseen } as const;
      return shape.table ? tablePassages(shape.table, where) : storyPassages(shape, where);
    });
    return [
      ...shown,
      ...storyPassages({ text: slide.notes }, { part: 'notes', slide: index }),
      ...(slide.comments ?? []).flatMap((it) => storyPassages(it, { part: 'comment', slide: index })),
    ];
  });
}

/** How many unpaired members after the last pair are tried for a retyped one. */
const LOOK_AHEAD = 8;

/** For each of `first`, its partner in `second`: the same text, or else a like one among the same neighbours. */
export function pairUp<T>(
  first: readonly T[],
  second: readonly T[],
  groupOf: (member: T) => string,
  textOf: (member: T) => string,
): Map<T, T> {
  const keyOf = (member: T): string => `${groupOf(member)}\0${textOf(member).trim()}`;
  const waiting = new Map<string, number[]>();
  for (let i = second.length - 1; i >= 0; i--)
    if (!waiting.get(keyOf(second[i]!))?.push(i)) waiting.set(keyOf(second[i]!), [i]);
  const places = first.map((member) => waiting.get(keyOf(member))?.pop());
  const taken = new Set(places);
  const pairs = new Map<T, T>();
  let last = -1;
  first.forEach((member, i) => {
    const near = (): number[] => Array.from({ length: LOOK_AHEAD }, (_, k) => last + 1 + k);
    const isLike = (j: number): boolean =>
      j < second.length &&
      !taken.has(j) &&
      groupOf(second[j]!) === groupOf(member) &&
      overlapOf(textOf(member), textOf(second[j]!)) >= 0.5;
    const place = places[i] ?? near().find(isLike);
    if (place === undefined) return;
    taken.add((last = place));
    pairs.set(member, second[place]!);
  });
  return pairs;
}

/** Each slide's place in the other presentation. */
export function pairSlides(first: Slides, second: Slides): (number | undefined)[] {
  const textOf = ({ shapes }: Slide): string => shapes.map((it) => it.text ?? it.content ?? '').join('\n');
  const pairs = pairUp(first.slides, second.slides, () => '', textOf);
  const places = new Map(second.slides.map((it, i) => [it, i]));
  const taken = new Set(pairs.values());
  const isInPlace = (i: number): boolean =>
    first.slides.length === second.slides.length && !taken.has(second.slides[i]!);
  return first.slides.map((it, i) => places.get(pairs.get(it)!) ?? (isInPlace(i) ? i : undefined));
}

/** For each passage with text, the same passage in another state of the file. */
export function pairPassages(first: TextView, second: TextView): Map<Passage, Passage> {
  const slides = isSlides(first) && isSlides(second) ? pairSlides(first, second) : [];
  const [mine, theirs] = [first, second].map((view) => passagesOf(view).filter((it) => it.text.trim()));
  const own = new Set(mine);
  const groupOf = (it: Passage): string =>
    `${it.part} ${!!it.table} ${own.has(it) && it.slide !== undefined ? (slides[it.slide] ?? 'new') : it.slide}`;
  return pairUp(mine!, theirs!, groupOf, (it) => it.text);
}

/** A stretch of one look. */
export interface Stretch {
  start: number;
  end: number;
  look: Look;
}

/** A paragraph's or a cell's text, cut where its spans begin and end. */
export function stretchesOf(text: string, { spans, ...base }: Look): Stretch[] {
  const stretches: Stretch[] = [];
  let reached = 0;
  for (const { text: part, occurrence = 1, ...added } of (spans ?? []) as NonNullable<Paragraph['spans']>) {
    let start = -1;
    for (let n = 0; n < occurrence; n++) start = text.indexOf(part, start + 1);
    if (start > reached) stretches.push({ start: reached, end: start, look: base });
    stretches.push({ start, end: (reached = start + part.length), look: { ...base, ...added } });
  }
  return reached < text.length ? [...stretches, { start: reached, end: text.length, look: base }] : stretches;
}

export interface Word {
  text: string;
  start: number;
  look: Look;
}

/** Its words, cut also at each of `cuts`. Spaces and punctuation are left out: they take either neighbour's look. */
export function wordsOf(text: string, look: Look, cuts: readonly number[] = []): Word[] {
  const pattern = /[\p{L}\p{N}]/u.test(text) ? /[\p{L}\p{M}\p{N}]+/gu : /\S+/g;
  const stretches = stretchesOf(text, look);
  const edges = [...new Set([...stretches.map((it) => it.start), ...cuts, text.length])].sort(
    (a, b) => a - b,
  );
  let current = 0;
  return edges.slice(0, -1).flatMap((from, i) => {
    while (stretches[current + 1] && stretches[current + 1]!.start <= from) current++;
    const matches = [...text.slice(from, edges[i + 1]).matchAll(pattern)];
    return matches.map((it) => ({ text: it[0], start: from + it.index, look: stretches[current]!.look }));
  });
}

/** For each word of a passage, its look in the passage's partner; where that lacks the word, the look before it. */
export function looksIn(words: readonly Word[], text: string, partner: Passage): Look[] {
  const stretches = stretchesOf(partner.text, partner.paragraph);
  const shift =
    text.trim() === partner.text.trim()
      ? partner.text.indexOf(text.trim()) - text.indexOf(text.trim())
      : undefined;
  let [offset, current] = [0, 0];
  return words.map((word) => {
    const found = shift === undefined ? partner.text.indexOf(word.text, offset) : word.start + shift;
    // A far match is another use of the word, not this one.
    const isNear = found >= 0 && (shift !== undefined || found - offset < 40);
    const at = isNear ? found : Math.min(offset + Number(offset > 0), partner.text.length - 1);
    if (isNear) offset = found + word.text.length;
    while (stretches[current + 1] && stretches[current + 1]!.start <= at) current++;
    return stretches[current]!.look;
  });
}

/** The lists that hold a passage, as the first save's rules know them. */
export function listsAround({ shape, table, part }: Passage): string[] {
  return ['paragraphs', ...(table ? ['cells', 'tables'] : []), shape ? 'shapes' : `${part}s`];
}
