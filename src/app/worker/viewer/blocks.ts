import type { Recording } from '../../../engine/capture/types';
import type { Story, TextDocument } from '../../../engine/formats/document/model';
import type { Paragraph, TextTable } from '../../../engine/formats/office/model';
import type { Shape, Slide, Slides } from '../../../engine/formats/slides/model';
import { printPointer } from '../../../engine/pointer/pointer';
import { finder, focusIn, lastOnly, newcomerTest, sidesOf, viewOf, windowOf } from './source';
import type { Block, Mark, Path, Rows, RowsQuestion, ShownShape, ShownSlide, ShownTable } from './types';

const STORIES = {
  headers: 'Header',
  footers: 'Footer',
  text_boxes: 'Text box',
  footnotes: 'Footnote',
  endnotes: 'Endnote',
};
const TABLE_ROWS_A_BLOCK = 10;
const USUAL_SLIDE = { width: 28, height: 15.75 };

/** Marks what the other state does not hold. */
type Marker = (content: unknown) => Mark | undefined;

const lastBlocks = lastOnly<Block[]>();
const lastSlides = lastOnly<ShownSlide[]>();

export function paragraphRows(recording: Recording, question: RowsQuestion): Rows<Block> {
  const { file, state, search } = question;
  const focus = focusIn(recording, question, 'document');
  const blocks = lastBlocks(recording, [file, state, search], () =>
    marked(recording, question, 'document', documentBlocks).filter((it) => textsOf(it).some(finder(search))),
  );
  const at = blocks.findIndex((block) => leavesOf(block).some((leaf) => isAt(leaf.path, focus)));
  const changed = blocks.findIndex((block) => leavesOf(block).some(({ mark }) => mark));
  return windowOf(blocks, question, at < 0 ? changed : at, (block) => block);
}

export function slideRows(recording: Recording, question: RowsQuestion): Rows<ShownSlide> {
  const { file, state, search } = question;
  const focus = focusIn(recording, question, 'slides');
  const holds = finder(search);
  const slides = lastSlides(recording, [file, state, search], () =>
    withChangedSlides(marked(recording, question, 'slides', shownSlides), recording, question).filter(
      ({ shapes, notes }) =>
        holds(notes?.text ?? '') ||
        shapes.some(({ name, blocks }) => holds(name) || blocks.flatMap(textsOf).some(holds)),
    ),
  );
  const at = slides.findIndex(({ number }) => isAt(['slides', String(number - 1)], focus));
  const changed = slides.findIndex(({ isChanged }) => isChanged);
  return windowOf(slides, question, at < 0 ? changed : at, (slide) => slide);
}

/** A slide may change in its notes, its background or its place, and not only in a shape. */
function withChangedSlides(
  slides: ShownSlide[],
  recording: Recording,
  { file, state }: RowsQuestion,
): ShownSlide[] {
  const { shown, other } = sidesOf(recording, state);
  const [own, others] = [shown, other].map((views) =>
    (viewOf<Slides>(views, file, 'slides')?.slides ?? []).map((it) => JSON.stringify(it)),
  ) as [string[], string[]];
  const isNew = own.map(newcomerTest(others));
  // With slides only moved or removed, the first that is out of step shows where.
  const first = isNew.includes(true) ? -1 : own.findIndex((it, index) => it !== others[index]);
  return slides.map((slide, index) => ({ ...slide, isChanged: isNew[index] || index === first }));
}

/** Lays out the other state first, only to learn what it holds. */
function marked<View, Item>(
  recording: Recording,
  { file, state }: RowsQuestion,
  lens: 'document' | 'slides',
  layOut: (view: View, mark: Marker) => Item[],
): Item[] {
  const sides = sidesOf(recording, state);
  const [view, other] = [viewOf<View>(sides.shown, file, lens), viewOf<View>(sides.other, file, lens)];
  const contents: unknown[] = [];
  if (other) layOut(other, (content) => void contents.push(content));
  const isNew = newcomerTest(contents);
  return view ? layOut(view, (content) => (isNew(content) ? 'changed' : undefined)) : [];
}

function documentBlocks(document: TextDocument, mark: Marker): Block[] {
  let tables = 0;
  const body = document.paragraphs.flatMap((paragraph, index): Block[] => {
    if ('text' in paragraph)
      return [{ paragraph, path: ['paragraphs', String(index)], mark: mark(paragraph) }];
    const table = document.tables?.[tables];
    return table ? tableBlocks(table, ['tables', String(tables++)], mark) : [];
  });
  const stories = Object.entries(STORIES).flatMap(([field, caption]) =>
    (document[field as keyof typeof STORIES] ?? []).flatMap((story, index) =>
      storyBlocks(story, [field, String(index)], mark).map((block, at) =>
        at === 0 ? { ...block, caption } : block,
      ),
    ),
  );
  return [...body, ...stories];
}

function storyBlocks({ text, paragraphs }: Partial<Story>, path: Path, mark: Marker): Block[] {
  if (!paragraphs) return text ? [{ paragraph: { text }, path, mark: mark(text) }] : [];
  return paragraphs.map((paragraph: Paragraph, index) => ({
    paragraph,
    path: [...path, 'paragraphs', String(index)],
    mark: mark(paragraph),
  }));
}

/** A long table is several blocks, so that a page of blocks stays small. */
function tableBlocks(table: TextTable, path: Path, mark: Marker): ShownTable[] {
  const blocks: ShownTable[] = [];
  for (const [row, { cells }] of table.rows.entries()) {
    if (row % TABLE_ROWS_A_BLOCK === 0) blocks.push({ rows: [] });
    blocks.at(-1)!.rows.push(
      cells.map((cell, column) => ({
        path: [...path, 'rows', String(row), 'cells', String(column)],
        text: cell.text,
        columnSpan: cell.column_span,
        mark: mark([column, cell]),
      })),
    );
  }
  return blocks;
}

function shownSlides({ slides, page }: Slides, mark: Marker): ShownSlide[] {
  return slides.map((slide: Slide, index) => ({
    number: index + 1,
    width: page.width || USUAL_SLIDE.width,
    height: page.height || USUAL_SLIDE.height,
    background: slide.background,
    shapes: shownShapes(slide.shapes, ['slides', String(index)], mark),
    notes: slide.notes ? { text: slide.notes, path: ['slides', String(index), 'notes'] } : undefined,
  }));
}

function shownShapes(shapes: Shape[], parent: Path, mark: Marker): ShownShape[] {
  return shapes.flatMap((shape, index) => {
    const path = [...parent, 'shapes', String(index)];
    if (shape.shapes) return shownShapes(shape.shapes, path, mark);
    const { x, y, width, height, rotation, kind, fill, line, table } = shape;
    return {
      ...{ x, y, width, height, rotation, kind, fill, line, path },
      name: shape.name ?? shape.role ?? kind,
      verticalAlign: shape.vertical_align,
      mark: mark({ ...shape, text: undefined, paragraphs: undefined, table: undefined }),
      blocks: table ? tableBlocks(table, [...path, 'table'], mark) : storyBlocks(shape, path, mark),
    };
  });
}

function leavesOf(block: Block): { path: Path; mark?: Mark }[] {
  return 'rows' in block ? block.rows.flat() : [block];
}

function textsOf(block: Block): string[] {
  return 'rows' in block ? block.rows.flat().map(({ text }) => text) : [block.paragraph.text];
}

function isAt(path: Path, focus: string | undefined): boolean {
  return `${focus}/`.startsWith(`${printPointer(path)}/`);
}
