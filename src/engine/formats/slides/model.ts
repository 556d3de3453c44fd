import type { Chart, Comment, Paragraph, TextTable, Unmodelled } from '../office/model';

export type Box = { x?: number; y?: number; width?: number; height?: number; rotation?: number };

export type Shape = Box & {
  /** `text`, `image`, `table`, `chart`, `group`, `line`, `media`, `object`, or an outline such as `ellipse`. */
  kind: string;
  name?: string;
  role?: string;
  hidden?: boolean;
  text?: string;
  paragraphs?: Paragraph[];
  vertical_align?: string;
  flip?: string;
  fill?: string;
  transparency?: number;
  line?: string;
  line_width?: number;
  dashed?: boolean;
  arrows?: string;
  shadow?: boolean;
  cropped?: boolean;
  layer?: string;
  description?: string;
  /** A digest of a picture, a clip or a free outline. */
  content?: string;
  pixels?: string;
  link?: string;
  table?: TextTable;
  chart?: Chart;
  shapes?: Shape[];
};

export type Slide = {
  title?: string;
  name?: string;
  shapes: Shape[];
  hidden?: boolean;
  background?: string;
  transition?: string;
  advance_after?: number;
  animations?: string[];
  notes?: string;
  comments?: Comment[];
  /** Its position in `masters`, when that is not 0. */
  master?: number;
};

export type Master = { shapes: Shape[] };

export type Slides = {
  slides: Slide[];
  page: { width?: number; height?: number; orientation: 'portrait' | 'landscape' };
  masters?: Master[];
  layers?: { name: string; hidden?: boolean; locked?: boolean }[];
  written_by?: string;
  properties?: Record<string, string>;
  objects?: Unmodelled[];
};
