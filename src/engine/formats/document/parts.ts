import { jsonEqual } from '../../base/json-value';
import { compact, sortedBy } from '../compact';
import type { Chart, Comment, Paragraph, TableCell, TextTable, Unmodelled } from '../office/model';
import { story, type Run } from '../office/text';
import type { Image, Note, PageSetup, PageStory, Story, TextDocument } from './model';

export type Block = Paragraph | TextTable;

/** What a document holds beside its running text, gathered while that is read. */
export class Parts {
  readonly headers: PageStory[] = [];
  readonly footers: PageStory[] = [];
  readonly footnotes: Note[] = [];
  readonly endnotes: Note[] = [];
  readonly text_boxes: Story[] = [];
  readonly images: Image[] = [];
  readonly charts: Chart[] = [];
  readonly comments: Comment[] = [];
  readonly bookmarks: string[] = [];
  readonly deletions: string[] = [];
  readonly objects: Unmodelled[] = [];
}

function isTable(block: Block): block is TextTable {
  return 'rows' in block;
}

export function cellOf(blocks: Block[]): TableCell {
  const paragraphs = blocks.filter((it): it is Paragraph => !isTable(it));
  return { ...story(paragraphs), ...compact({ tables: blocks.filter(isTable) }) };
}

/** A table in a header or a note counts as its cells' paragraphs. */
export function storyOf(blocks: Block[]): Story {
  const flat = (block: Block): Paragraph[] =>
    isTable(block)
      ? block.rows.flatMap((row) => row.cells.flatMap((cell) => cell.paragraphs ?? []))
      : [block];
  return story(blocks.flatMap(flat));
}

/** Leaves out one that is blank, or that an earlier section already has. */
export function addPageStory(list: PageStory[], pages: PageStory['pages'], blocks: Block[]): void {
  const entry = { pages, ...storyOf(blocks) };
  if (entry.paragraphs && !list.some((it) => jsonEqual(it, entry))) list.push(entry);
}

/** Applications put a tab or a space after a note's mark. */
export function noteOf(blocks: Block[], before: readonly Run[]): Note {
  const paragraphs = (storyOf(blocks).paragraphs ?? []).map((it) => ({ ...it, text: it.text.trimStart() }));
  const after = before
    .map((run) => run.text)
    .join('')
    .trim()
    .split(/\s+/)
    .at(-1);
  return { ...story(paragraphs), ...(after && { after }) };
}

/** Names the paragraph that a comment is on. */
export function openingWords({ text }: Paragraph): string {
  return text.trim().split(/\s+/, 5).join(' ');
}

export function finishDocument(
  blocks: Block[],
  parts: Parts,
  setups: PageSetup[],
  rest: Pick<TextDocument, 'track_changes' | 'properties' | 'written_by'>,
): TextDocument {
  const [page, ...later] = setups
    .map(compact)
    .filter((setup, index, all) => !jsonEqual(setup, all[index - 1]));
  return {
    paragraphs: blocks.map((block) => (isTable(block) ? { kind: 'table' } : block)),
    ...compact({
      tables: blocks.filter(isTable),
      ...parts,
      images: parts.images.map(compact),
      // Frames that share an anchor change places at each save.
      text_boxes: sortedBy(parts.text_boxes, (it) => JSON.stringify([it.text, it.paragraphs?.length])),
      objects: sortedBy(parts.objects, (it) => JSON.stringify(it)),
      // Those that begin with an underscore are the application's own.
      bookmarks: parts.bookmarks.filter((name) => !name.startsWith('_')).sort(),
      page,
      later_pages: later,
      ...rest,
    }),
  };
}
