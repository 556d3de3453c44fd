import { diffArrays } from 'diff';
import type { HomeViews, Recording } from '../../../engine/capture/types';
import { splitLines } from '../../../engine/formats/text/decode';
import { nearDifference } from './near-difference';
import { finder, lastOnly, newcomerTest, sidesOf, windowOf } from './source';
import type { LineRow, Rows, RowsQuestion } from './types';

const MAX_EDIT_LENGTH = 2000;
const SHOWN_LENGTH = 2000;

const lastDiff = lastOnly<LineRow[]>();
const lastFound = lastOnly<LineRow[]>();

/** Always from the seed to the state; for the seed itself, to the end. */
export function lineRows(recording: Recording, question: RowsQuestion): Rows<LineRow> {
  const { file, state, search, focus } = question;
  const { shown, other } = sidesOf(recording, state === 'seed' ? 'end' : state);
  const all = lastDiff(recording, [file, state], () => diffLines(linesOf(other, file), linesOf(shown, file)));
  const holds = finder(search);
  const rows = search
    ? lastFound(recording, [file, state, search], () => all.filter(({ text }) => holds(text)))
    : all;
  const number = Number(/^\/lines\/(\d+)/.exec(focus ?? '')?.[1]) + 1;
  const at = rows.findIndex((row) => row.mark && (!number || (row.after ?? row.before) === number));
  const isText = (shown.parsed(file) ?? other.parsed(file))?.readsAsLines;
  return windowOf(rows, question, at, (row) => ({
    ...row,
    text: nearDifference(row.text, row.counterpart ?? '', SHOWN_LENGTH),
    counterpart: row.counterpart && nearDifference(row.counterpart, row.text, SHOWN_LENGTH),
    spot: isText ? { line: row.text } : undefined,
  }));
}

export function linesOf(views: HomeViews, file: string): string[] {
  return splitLines(views.parsed(file)?.text?.content ?? '');
}

export function diffLines(before: string[], after: string[]): LineRow[] {
  const runs = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!runs) return roughDiff(before, after);
  const rows: LineRow[] = [];
  let [left, right] = [0, 0];
  for (const [index, { value, added, removed }] of runs.entries()) {
    const partner = removed ? runs[index + 1] : added ? runs[index - 1] : undefined;
    const counterparts =
      (partner?.added || partner?.removed) && partner.count === value.length ? partner.value : [];
    for (const [offset, text] of value.entries()) {
      rows.push({
        text,
        before: added ? undefined : ++left,
        after: removed ? undefined : ++right,
        mark: added ? 'added' : removed ? 'removed' : undefined,
        counterpart: counterparts[offset],
      });
    }
  }
  return rows;
}

/** For files too unlike to align quickly: marks the lines that only one has, and takes no note of order. */
function roughDiff(before: string[], after: string[]): LineRow[] {
  const [isGone, isNew] = [newcomerTest(after), newcomerTest(before)];
  const rows: LineRow[] = [];
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    const [old, text] = [before[index], after[index]];
    if (old !== undefined && isGone(old)) rows.push({ text: old, before: index + 1, mark: 'removed' });
    if (text !== undefined) rows.push({ text, after: index + 1, mark: isNew(text) ? 'added' : undefined });
  }
  return rows;
}
