import type { Chart, Comment, Paragraph, TextFormat, TextTable, Unmodelled } from '../office/model';

/** Holds the place of the next of `tables`. */
export type TablePlace = { kind: 'table' };

export type Image = { content: string; width?: number; height?: number; description?: string };

export type PageSetup = {
  width?: number;
  height?: number;
  orientation: 'portrait' | 'landscape';
  margin_top?: number;
  margin_bottom?: number;
  margin_left?: number;
  margin_right?: number;
  columns?: number;
  background?: string;
};

export type Story = { text: string; paragraphs?: Paragraph[] };

export type PageStory = Story & { pages: 'all' | 'first' | 'even' };

export type TextDocument = {
  paragraphs: (Paragraph | TablePlace)[];
  tables?: TextTable[];
  headers?: PageStory[];
  footers?: PageStory[];
  footnotes?: Story[];
  endnotes?: Story[];
  text_boxes?: Story[];
  images?: Image[];
  charts?: Chart[];
  comments?: Comment[];
  bookmarks?: string[];
  deletions?: string[];
  track_changes?: boolean;
  page?: PageSetup;
  /** Each change of page setup after the first page's. */
  later_pages?: PageSetup[];
  default_font?: Pick<TextFormat, 'font' | 'size'>;
  properties?: Record<string, string>;
  objects?: Unmodelled[];
};
