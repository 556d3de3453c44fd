import type { Borders, Chart, Span, TextFormat, Unmodelled } from '../office/model';

export type CellFormat = TextFormat & {
  number_format?: string;
  fill?: string | false;
  borders?: Borders;
  align?: string;
  vertical_align?: string;
  wrap?: boolean;
  shrink?: boolean;
  indented?: boolean;
  rotation?: number;
  unlocked?: boolean;
};

export type CellContent = {
  value?: string | number | boolean;
  /** Only where the value is a string that is not plain text. */
  type?: 'date' | 'time' | 'error';
  formula?: string;
  array?: string;
  spans?: Span[];
  comment?: string;
  link?: string;
};

export type Cell = CellContent & CellFormat;

/** What shows in a cell that holds nothing. */
export type Paint = Pick<CellFormat, 'fill' | 'borders'>;

export type Line = Paint & {
  width?: number;
  height?: number;
  hidden?: boolean;
  group?: number;
  page_break?: boolean;
};

export type Rule = { range: string; type: string; operator?: string; formulas?: string[] };
export type Validation = Rule & {
  prompt?: string;
  error?: string;
  /** Other values may be typed all the same, after a warning or none. */
  accepts_others?: boolean;
  list_hidden?: boolean;
};
export type ConditionalFormat = Rule & { format?: CellFormat; colors?: string[] };

export type Pivot = {
  /** The cells that it fills. */
  range?: string;
  source?: string;
  rows?: string[];
  columns?: string[];
  filters?: string[];
  values?: { field: string; function: string; shown_as?: string }[];
};

export type SheetPage = {
  orientation?: 'landscape';
  paper?: string;
  margin_left?: number;
  margin_right?: number;
  centered?: boolean;
  scale?: number;
  fit?: { wide: number; tall: number };
  header?: string;
  footer?: string;
  print_area?: string;
  repeated?: string[];
};

export type Sheet = Paint & {
  name: string;
  cells: Record<string, Cell>;
  columns?: Record<string, Line>;
  rows?: Record<string, Line>;
  /** Of the columns that state none, when the sheet sets one for them all. */
  column_width?: number;
  hidden?: boolean;
  protected?: boolean;
  tab_color?: string;
  grid_hidden?: boolean;
  merges?: string[];
  frozen?: { rows: number; columns: number };
  filter?: string;
  validations?: Validation[];
  conditional_formats?: ConditionalFormat[];
  charts?: Chart[];
  pivots?: Pivot[];
  page?: SheetPage;
  objects?: Unmodelled[];
};

export type DefinedName = { name: string; refers_to: string; sheet?: string };

export type Workbook = {
  sheets: Sheet[];
  written_by?: string;
  default_font?: Pick<TextFormat, 'font' | 'size'>;
  protected?: boolean;
  names?: DefinedName[];
  properties?: Record<string, string>;
  objects?: Unmodelled[];
};
