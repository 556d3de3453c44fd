import type { Borders, Chart, Comment, Paragraph, TextTable, Unmodelled } from '../office/model';

/** Holds the place of the next of `tables`. */
type TablePlace = { kind: 'table' };

export type Image = {
  content: string;
  pixels?: string;
  width?: number;
  height?: number;
  /** How the text flows round it; left out when it stands in the line. */
  wrap?: 'around' | 'above and below' | 'through';
  cropped?: boolean;
  description?: string;
};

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
  borders?: Borders;
};

export type Story = { text: string; paragraphs?: Paragraph[] };

/** `after` is the word that its mark follows. */
export type Note = Story & { after?: string };

export type PageStory = Story & { pages: 'all' | 'first' | 'even' };

export type TextDocument = {
  paragraphs: (Paragraph | TablePlace)[];
  tables?: TextTable[];
  headers?: PageStory[];
  footers?: PageStory[];
  footnotes?: Note[];
  endnotes?: Note[];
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
  written_by?: string;
  properties?: Record<string, string>;
  objects?: Unmodelled[];
};
