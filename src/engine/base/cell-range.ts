export interface CellAddress {
  /** Both count from 1. */
  column: number;
  row: number;
}

const MAX_CELLS = 2_000_000;

export function parseAddress(address: string): CellAddress | undefined {
  const parts = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(address);
  if (!parts) return undefined;
  const column = [...parts[1]!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column, row: Number(parts[2]) };
}

export function printAddress({ column, row }: CellAddress): string {
  let letters = '';
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return letters + row;
}

/** The first cell and the size of `B2:C9` or `B2`. Undefined when it is no range. */
export function parseRange(range: string): { from: CellAddress; width: number; height: number } | undefined {
  const corners = range.split(':').map(parseAddress);
  const [from, to] = [corners[0], corners.at(-1)];
  if (!from || !to || corners.length > 2) return undefined;
  const [width, height] = [to.column - from.column + 1, to.row - from.row + 1];
  return width < 1 || height < 1 || width * height > MAX_CELLS ? undefined : { from, width, height };
}

/** A range's addresses, row by row. */
export function cellRange(range: string): string[] | undefined {
  const parsed = parseRange(range);
  if (!parsed) return undefined;
  const { from, width, height } = parsed;
  return Array.from({ length: width * height }, (_, i) =>
    printAddress({ column: from.column + (i % width), row: from.row + Math.floor(i / width) }),
  );
}
