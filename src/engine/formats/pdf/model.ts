export type PdfAnnotation = {
  /** `highlight`, `text` (a note), `freetext`, `ink` and so on. */
  type: string;
  text?: string;
  /** The words that it marks. */
  on?: string;
};

export type PdfPage = {
  /** One line of the page to a line. */
  text: string;
  /** In points, as the page shows. */
  width: number;
  height: number;
  /** Degrees clockwise by which the content lies turned. */
  rotation?: number;
  /** Each one's colours on a small grid, in hex. */
  pictures?: string[];
  /** How many paths a page with neither text nor pictures draws. */
  shapes?: number;
  annotations?: PdfAnnotation[];
};

export type Pdf = {
  pages: PdfPage[];
  /** A form's filled fields by name. A ticked box holds its value. */
  fields?: Record<string, string>;
  title?: string;
  author?: string;
};
