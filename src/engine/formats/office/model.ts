// What the workbook, document and slides lenses have in common. `docs/lenses.md` describes each field.

/** While styles are being resolved, `false` switches off what a parent style switched on. */
export type TextFormat = {
  font?: string;
  size?: number;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean | 'double' | 'dotted' | 'dashed' | 'wavy';
  strike?: boolean | 'double';
  color?: string | false;
  highlight?: string | false;
  script?: 'super' | 'sub' | false;
  caps?: 'upper' | 'lower' | 'small' | 'title' | false;
  letter_spacing?: number | false;
  outline?: boolean;
  shadow?: boolean;
  hidden?: boolean;
  link?: string;
  tracked?: 'inserted';
};

export type Span = TextFormat & { text: string; occurrence?: number };

export type FormattedText = TextFormat & { text: string; spans?: Span[] };

export type TabStop = { position: number; align?: string; leader?: string };

export type Borders = { top?: string; bottom?: string; left?: string; right?: string };

export type ParagraphFormat = {
  style?: string;
  heading?: number | false;
  align?: 'center' | 'right' | 'justify' | false;
  /** A multiple of single spacing, or words such as `exactly 14 pt`. */
  line_spacing?: number | string | false;
  space_before?: number | false;
  space_after?: number | false;
  indent_left?: number | false;
  indent_right?: number | false;
  indent_first?: number | false;
  tab_stops?: TabStop[];
  break_before?: 'page' | 'column' | false;
  keep_with_next?: boolean;
  fill?: string | false;
  borders?: Borders;
  list?: 'bullet' | 'number' | false;
  list_level?: number;
  /** The bullet's character, or the first number as it is shown, such as `a)`. */
  marker?: string;
};

export type Paragraph = FormattedText & ParagraphFormat & { images?: number };

export type TableCell = {
  text: string;
  paragraphs?: Paragraph[];
  column_span?: number;
  row_span?: number;
  fill?: string;
  borders?: Borders;
  vertical_align?: string;
  tables?: TextTable[];
};

export type TextTable = {
  columns?: { width: number }[];
  align?: string;
  rows: { cells: TableCell[]; repeated?: boolean }[];
};

export type Comment = { text: string; author?: string; on?: string };

export type Series = { name?: string; values?: string; categories?: string; trend_line?: boolean };

export type Chart = {
  type: string;
  stacked?: boolean | 'percent';
  title?: string;
  x_title?: string;
  y_title?: string;
  y_min?: number;
  y_max?: number;
  legend?: string;
  data_labels?: boolean;
  series?: Series[];
};

/** Something that a lens does not look into, listed so that its loss shows. */
export type Unmodelled = { kind: string; name?: string; content?: string };
