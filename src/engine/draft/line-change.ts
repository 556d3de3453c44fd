import { tally } from '../base/tally';

export interface LineChange {
  seed: readonly string[];
  end: readonly string[];
  /** How often each line occurs. */
  atSeed: ReadonlyMap<string, number>;
  atEnd: ReadonlyMap<string, number>;
  /** Each once: lines that the seed lacks, that the end lacks, and that both hold in different numbers. */
  added: string[];
  removed: string[];
  recounted: string[];
}

export function lineChange(seed: readonly string[], end: readonly string[]): LineChange {
  const [atSeed, atEnd] = [tally(seed), tally(end)];
  const change: LineChange = { seed, end, atSeed, atEnd, added: [], removed: [], recounted: [] };
  for (const [line, count] of atEnd) {
    const before = atSeed.get(line);
    if (before !== count) (before === undefined ? change.added : change.recounted).push(line);
  }
  for (const line of atSeed.keys()) if (!atEnd.has(line)) change.removed.push(line);
  return change;
}
