// Finds a wanted table among some cells: anywhere, with its rows and columns in any order, or turned on its side.
import { shown } from '../base/shown';
import { plainWords, stemsIn } from '../base/words';

export type Value = string | number | boolean | null;

export interface WantedTable {
  rows: Value[][];
  headings?: string[];
  own_words?: string[];
  ordered_by?: number;
}

/** By row, then by column, with holes. */
export type Cells = (Value | undefined)[][];

export interface TableRules {
  same(found: Value, wanted: Value): boolean;
  /** Whether a row that was not asked for is one too many, rather than a total or a remark. */
  isSurplus(row: readonly (Value | undefined)[]): boolean;
}

/** Gives the row and the column at which a wanted cell was found. Row -1 is the headings'. */
export type Placing = (row: number, column: number) => [row: number, column: number];

/** Tables that repeat one value could be laid over the cells in very many ways. */
const MOST_TRIES = 200;

export function findTable(wanted: WantedTable, cells: Cells, rules: TableRules): Placing | string {
  const upright = new TableSearch(wanted, cells, rules).run();
  if (typeof upright !== 'string') return upright;
  const turned: Cells = [];
  cells.forEach((line, row) => line.forEach((value, column) => ((turned[column] ??= [])[row] = value)));
  const sideways = new TableSearch(wanted, turned, rules).run();
  return typeof sideways === 'string'
    ? upright
    : (row, column) => sideways(row, column).reverse() as [number, number];
}

const isBlank = (value: Value | undefined): boolean => (value ?? '') === '';
const rowWords = (row: readonly (Value | undefined)[]): string =>
  row
    .filter((it) => !isBlank(it))
    .map((it) => shown(it, 30))
    .join(', ');

class TableSearch {
  private readonly ownWords: Set<Value>;
  private readonly lines: number[];
  private readonly width: number;
  private tries = 0;
  private best = { rows: -1, reason: '' };

  constructor(
    private readonly wanted: WantedTable,
    private readonly cells: Cells,
    private readonly rules: TableRules,
  ) {
    this.ownWords = new Set(wanted.own_words);
    this.lines = Object.keys(cells).map(Number);
    this.width = wanted.rows.reduce((most, row) => Math.max(most, row.length), 0);
  }

  run(): Placing | string {
    const filled = (row: Value[]): number => row.filter((it) => !isBlank(it)).length;
    const anchor = this.wanted.rows.reduce((a, b) => (filled(b) > filled(a) ? b : a));
    for (const line of this.lines) {
      const found = this.assign(anchor, line, []);
      if (found) return found;
    }
    return this.best.reason || `no row holds ${rowWords(anchor.filter((it) => !this.ownWords.has(it)))}`;
  }

  private fits(found: Value | undefined, wanted: Value | undefined): boolean {
    if (isBlank(wanted)) return isBlank(found) || found === 0;
    return !isBlank(found) && (this.ownWords.has(wanted!) || this.rules.same(found!, wanted!));
  }

  /** Tries each way to find the anchor's cells in one line. */
  private assign(anchor: Value[], line: number, columns: number[]): Placing | undefined {
    if (columns.length === this.width) return this.tries++ < MOST_TRIES ? this.verify(columns) : undefined;
    const row = this.cells[line]!;
    const next = (columns.at(-1) ?? -1) + 1;
    const wanted = anchor[columns.length];
    const fitting = isBlank(wanted)
      ? [next]
      : Object.keys(row)
          .map(Number)
          .filter((it) => this.fits(row[it], wanted));
    for (const column of [...fitting.filter((it) => it >= next), ...fitting.filter((it) => it < next)]) {
      if (columns.includes(column) || this.tries >= MOST_TRIES) continue;
      const found = this.assign(anchor, line, [...columns, column]);
      if (found) return found;
      if (columns.length > 1) this.tries++;
    }
    return undefined;
  }

  private verify(columns: number[]): Placing | undefined {
    const { rows } = this.wanted;
    const label = columns.findIndex((_, i) =>
      rows.every((row) => typeof row[i] === 'string' && /\p{L}/u.test(row[i]) && !this.ownWords.has(row[i])),
    );
    const keyOf = (value: Value | undefined): string => (label < 0 ? '' : plainWords(String(value ?? '')));
    const waiting = new Map<string, Set<number>>();
    for (const line of this.lines) {
      const key = keyOf(this.cells[line]![columns[label]!]);
      waiting.set(key, (waiting.get(key) ?? new Set()).add(line));
    }
    const places: number[] = [];
    const fail = (reason: string): undefined => {
      if (places.length > this.best.rows) this.best = { rows: places.length, reason };
    };
    for (const row of rows) {
      const candidates = waiting.get(keyOf(row[label])) ?? new Set();
      let found: number | undefined;
      for (const line of candidates) {
        if (!columns.every((column, i) => this.fits(this.cells[line]![column], row[i]))) continue;
        found = line;
        break;
      }
      if (found === undefined) return fail(`no row holds ${rowWords(row)}`);
      candidates.delete(found);
      places.push(found);
    }
    const fault = this.faultAround(places, columns);
    return fault
      ? fail(fault)
      : (row, column) => [places[row] ?? Math.max(0, Math.min(...places) - 1), columns[column]!];
  }

  private faultAround(places: number[], columns: number[]): string | undefined {
    const { rows, headings, ordered_by } = this.wanted;
    const read = (line: number | undefined): (Value | undefined)[] =>
      columns.map((it) => this.cells[line!]?.[it]);
    const top = places.reduce((a, b) => Math.min(a, b));
    const above = this.lines.findLast((line) => line < top && !read(line).every(isBlank));
    const missing = headings?.find((it, i) => it && !this.ownWords.has(it) && !this.fits(read(above)[i], it));
    if (missing) return `no column of these values is headed ${shown(missing)}`;
    const swapped =
      this.misplaced(headings ?? [], read(above)) ??
      columns
        .map((_, i) =>
          this.misplaced(
            rows.map((it) => it[i]),
            places.map((it) => read(it)[i]),
          ),
        )
        .find(Boolean);
    if (swapped) return `${shown(swapped)} stands beside another label's values`;
    const taken = new Set([...places, above]);
    const isHeading =
      read(above).every((it) => typeof it !== 'number') || headings?.some((it) => /^\d+$/.test(it));
    const others = this.lines.filter((line) => !taken.has(line) || (line === above && !isHeading));
    const surplus = others.map(read).find((it) => !it.every(isBlank) && this.rules.isSurplus(it));
    if (surplus) return `the row ${rowWords(surplus)} does not belong`;
    if (ordered_by === undefined) return undefined;
    const inOrder = [...places]
      .sort((a, b) => a - b)
      .every((line, i) => this.fits(read(line)[ordered_by - 1], rows[i]![ordered_by - 1]));
    return inOrder ? undefined : 'its rows are in another order';
  }

  /** A label in the agent's own words is wrong only when it uses another label's word: "Lowest" beside the highest. */
  private misplaced(wanted: (Value | undefined)[], found: (Value | undefined)[]): Value | undefined {
    if (!wanted.some((it) => this.ownWords.has(it!))) return undefined;
    const owners = new Map<string, number[]>();
    wanted.forEach((it, i) =>
      stemsIn(String(it ?? '')).forEach((stem) => owners.get(stem)?.push(i) ?? owners.set(stem, [i])),
    );
    return found.find((label, i) => {
      const meant = [...stemsIn(String(label ?? ''))].flatMap((it) =>
        owners.get(it)?.length === 1 ? owners.get(it)! : [],
      );
      return (
        this.ownWords.has(wanted[i]!) &&
        meant.length > 0 &&
        !meant.includes(i) &&
        meant.some((k) => !owners.get([...stemsIn(String(found[k] ?? ''))][0] ?? '')?.includes(k))
      );
    });
  }
}
