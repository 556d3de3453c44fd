import type { LensName } from '../../../engine/formats/lens';
import type { Paragraph } from '../../../engine/formats/office/model';
import type { Box } from '../../../engine/formats/slides/model';
import type { CellFormat } from '../../../engine/formats/workbook/model';
import type { FreePlace } from '../../../engine/checks/schemas';
import type { Check } from '../../../engine/task/schema';

/** One file in one state: `seed`, `end`, or an attempt's name. */
export interface Source {
  file: string;
  state: string;
}

/** `fields` is the tree of a lens, and `tree` that of the file as it is stored. */
export type Mode = 'grid' | 'paragraphs' | 'slides' | 'picture' | 'compared' | 'fields' | 'tree' | 'lines';

export interface DocumentFacts {
  /** Best first. */
  modes: Mode[];
  /** The best mode that can show the focus. */
  focusMode?: Mode;
  takesLineChecks: boolean;
  lens?: LensName;
  /** The lens of the `compared` mode. */
  comparedLens?: LensName;
  /** Sheets or tables. */
  parts: string[];
  /** The one of `parts` that holds the focus, or else the first that differs from the other state. */
  focusPart: number;
  /** Why there is nothing, or less than usual, to show. */
  note?: string;
}

/** A place in a view, by position. */
export type Path = string[];

/** Something that can be clicked. */
export type Spot = { lens?: LensName; path: Path } | { line: string };

export type Mark = 'added' | 'removed' | 'changed';

/** A document, and a place in it to open it at. */
export interface Viewing extends Source {
  focus?: { pointer: string; lens?: LensName };
}

export interface Looking extends Source {
  search: string;
  /** A pointer to find, in the view that is shown. */
  focus?: string;
}

export interface Span {
  from: number;
  count: number;
}

export type RowsQuestion = Looking & Span;

export interface Rows<Row> {
  total: number;
  from: number;
  rows: Row[];
  /** The row of the focus, or else of the first difference; -1 when there is neither. */
  focus: number;
}

export interface TreeRow {
  path: Path;
  depth: number;
  kind: 'element' | 'attribute' | 'text' | 'field';
  label: string;
  value?: string;
  /** A glimpse of what a branch holds. */
  preview?: string;
  /** Undefined for a leaf. */
  open?: boolean;
  mark?: Mark | 'within';
}

export interface LineRow {
  text: string;
  before?: number;
  after?: number;
  mark?: Mark;
  /** The line that this one replaced, or that replaced it. */
  counterpart?: string;
  /** Only a file that reads as plain text takes line checks. */
  spot?: Spot;
}

export interface GridCell {
  text: string;
  path: Path;
  isNumber: boolean;
  mark?: Mark;
  /** Its formula, and what the other state holds. */
  tip?: string;
  format?: CellFormat;
}

export interface GridRow {
  label: string;
  path?: Path;
  cells: GridCell[];
}

export interface Grid extends Rows<GridRow> {
  columns: string[];
  fromColumn: number;
  columnCount: number;
  focusColumn: number;
}

interface ShownParagraph {
  paragraph: Paragraph;
  path: Path;
  mark?: Mark;
}

export interface ShownTable {
  rows: { path: Path; text: string; columnSpan?: number; mark?: Mark }[][];
}

export type Block = { caption?: string } & (ShownParagraph | ShownTable);

export interface ShownShape extends Box {
  path: Path;
  kind: string;
  name: string;
  fill?: string;
  line?: string;
  verticalAlign?: string;
  mark?: Mark;
  blocks: Block[];
}

export interface ShownSlide {
  number: number;
  width: number;
  height: number;
  background?: string;
  isChanged?: boolean;
  shapes: ShownShape[];
  notes?: { text: string; path: Path };
}

/** A page, a message, a setting, a tag or an archived file. */
export interface ComparedItem {
  title: string;
  detail: string;
  /** Undefined for one that is shown from another file. */
  path?: Path;
  /** `picture` is a scan's colours on a small square grid, in hex. */
  page?: { text: string; width: number; height: number; rotation: number; picture?: string };
  /** Loudness over time, from 0 to 1. */
  wave?: number[];
}

export interface ComparedRow {
  before?: ComparedItem;
  after?: ComparedItem;
  mark?: Mark;
}

/** What a click can mean. */
export interface Choices {
  /** Best first. */
  checks: { label: string; check: Check }[];
}

/** What it takes to let a clicked value differ. */
export interface Freeing {
  places: FreePlace[];
  /** The positions of the checks that would still hold it. */
  holders: number[];
}

/** A document's free places: by position in the lens that it is compared through, and as pieces of lines. */
export interface Freed {
  lens?: LensName;
  pointers: string[];
  lines: string[];
}
