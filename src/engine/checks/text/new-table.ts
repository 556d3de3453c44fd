import { plainWords } from '../../base/words';
import type { TextTable } from '../../formats/office/model';
import { passagesOf, type Passage, type TextView } from '../../formats/office/passages';
import { coversText } from '../../formats/slides/regions';
import { outcomeOf, statesOf } from '../office';
import { failed } from '../outcome';
import { findTable, type Value } from '../table-match';
import type { GradeInput, Outcome } from '../types';
import { whyPassageUnseen } from './look';
import type { TextCheckOf } from './schema';
import { addedTexts, passageWords, TEXT_LENSES, zoneOf } from './scope';

export function textsOf(table: TextTable): string[][] {
  return table.rows.map((row) => row.cells.map((cell) => cell.text.trim()));
}

/** The tables of which the seed has none with the same first row, each with its passages. */
export function newTables(view: TextView, seed: TextView | undefined): Map<TextTable, Passage[]> {
  const tablesOf = (state: TextView): Map<TextTable, Passage[]> => {
    const tables = new Map<TextTable, Passage[]>();
    for (const it of passagesOf(state))
      if (it.table && !tables.get(it.table)?.push(it)) tables.set(it.table, [it]);
    return tables;
  };
  const [tables, old] = [tablesOf(view), seed ? [...tablesOf(seed).keys()] : []];
  if (tables.size <= old.length) return new Map();
  const left = new Set(old);
  for (const keyOf of [
    (it: TextTable) => textsOf(it).join('\n'),
    (it: TextTable) => String(textsOf(it)[0]),
  ]) {
    const byKey = new Map([...left].map((it) => [keyOf(it), it]));
    for (const table of tables.keys()) if (left.delete(byKey.get(keyOf(table))!)) tables.delete(table);
  }
  return tables;
}

/** `€1,200.50` and `1200.5` are one amount. `06` is a code, and no amount. */
function amountIn(value: Value): number {
  const [, digits] = /^\p{Sc}?\s*(-?(?!0\d)\d[\d,]*(?:\.\d+)?)\s*\p{Sc}?$/u.exec(String(value)) ?? [];
  return Number(digits?.replace(/,(?=\d{3})/g, ''));
}

function coversOthers(view: TextView, { shape, slide }: Passage): boolean {
  return (
    !!shape &&
    passagesOf(view).some(
      (it) => it.slide === slide && it.shape && it.shape !== shape && coversText(shape, it.shape),
    )
  );
}

export function gradeNewTable(check: TextCheckOf<'new_table'>, input: GradeInput): Outcome {
  const { graded, seed, end } = statesOf<TextView>(check.file, input, TEXT_LENSES);
  const zone = zoneOf(graded, seed, check);
  const tables = newTables(graded, seed);
  if (end && tables.size > Math.max(1, newTables(end, seed).size))
    return failed(`there are ${tables.size} new tables`);
  const sums = check.rows[0]!.map((_, i) => check.rows.reduce((sum, row) => sum + amountIn(row[i] ?? 0), 0));
  const rules = {
    same: (found: Value, wanted: Value): boolean =>
      Number.isNaN(amountIn(wanted))
        ? plainWords(String(found)) === plainWords(String(wanted))
        : amountIn(found) === amountIn(wanted),
    isSurplus: (row: readonly (Value | undefined)[]): boolean =>
      row.filter(Boolean).length > 1 && !row.some((it, i) => Math.abs(amountIn(it ?? '') - sums[i]!) < 0.01),
  };
  const faults = [...tables]
    .filter(([, [first]]) => zone.holds(first!) && (check.slides?.includes(first!.slide! + 1) ?? true))
    .map(([table, passages]) => {
      const found = findTable(check, textsOf(table), rules);
      if (
        coversOthers(graded, passages[0]!) &&
        !(end && [...newTables(end, seed).values()].some(([it]) => coversOthers(end, it!)))
      )
        return 'it lies over other text';
      const unseen = passages.find((it) => it.text.trim() && whyPassageUnseen(it));
      return typeof found === 'string'
        ? found
        : unseen && `${passageWords(unseen)} ${whyPassageUnseen(unseen)}`;
    });
  if (faults.length === 0)
    return failed(tables.size > 0 ? 'the new table is somewhere else' : 'there is no new table');
  if (!faults.includes(undefined)) return outcomeOf(faults);
  // One line beside it may be a caption.
  const linesIn = (view: TextView): Passage[] =>
    [...addedTexts(view, seed).keys()].filter((it) => it.part === 'body' && !it.table);
  const lines = end && linesIn(end).length === 0 ? linesIn(graded) : [];
  const stray = lines.find((it, i) => i > 0 || !zone.holds(it));
  return outcomeOf([stray && `${passageWords(stray)} was added too`]);
}
