export interface Figure {
  work: string;
  value: number;
  unit: string;
  /** The most that the value may be. A figure without one is for information. */
  bar?: number;
}
