// Cells that the edit filled: a new column, a total, a formula in a named cell.
import type { CellCheckOf } from '../../checks/cells/schema';
import { SPARE_COLUMNS } from '../../checks/table-rows/grade';
import { list } from '../../checks/wording';
import {
  address,
  columnIndex,
  columnName,
  newFormTest,
  rowIndex,
  withoutReferences,
} from '../../formats/office/references';
import { resultOf } from '../../formats/workbook/formula/results';
import type { Area } from '../../formats/workbook/grid';
import { Alignment, hasContent, isText, Layout } from '../../formats/workbook/layout';
import type { Cell, Sheet, Workbook } from '../../formats/workbook/model';
import {
  areaAround,
  areaOf,
  cellsIn,
  holdsCell,
  rangesOfCells,
  rangeText,
} from '../../formats/workbook/ranges';
import { recordRows } from '../../formats/workbook/row-order';
import { quoted } from '../../pointer/words';
import { requestsIn, tellingWordsOf } from '../../task/prompt/clauses';
import type { SingleCheck } from '../../task/schema';
import { counted, sheetSteps, type OfficeFile } from './office-file';
import { headedBlocks, oldColumns } from './table-rows';
import type { OfficePrompt } from './topics';

type File = OfficeFile<Workbook>;
type Computed = CellCheckOf<'computed'>;

/** Half a cent: an amount may be rounded to two decimals, or not, where the prompt does not say. */
const HALF_A_CENT = 0.005;
const CELLS_SAMPLED = 500;
const VALUES_LISTED = 6;
/** A total may stand after this many empty rows. */
const GAP = 2;
const MOST_RANGES = 6;

export function isLive(file: File, cells: readonly (Cell | undefined)[]): boolean {
  if (!cells.some((it) => it?.formula)) return false;
  if (
    file.prompt.mayAsk('live') ||
    /=\s*[A-Z$(]|\b[A-Z]{2,}\(|\b(SUM|AVERAGE|COUNT|IF|MAX|MIN)\b/.test(file.prompt.evidence.text)
  )
    return true;
  return file.isDemanded(
    'formula',
    'Must the results be formulas that follow their inputs?',
    hasUnexplainedSentence(file),
    {
      text: 'Yes, formulas',
      add_to_prompt: 'Use formulas, so that the results follow any change.',
      example: { rejects: 'The right numbers, typed in' },
    },
    {
      text: 'No, the right values will do',
      example: { accepts: 'The right numbers, typed in', rejects: 'A wrong number' },
    },
    0.8,
  );
}

/** A sentence that names nothing in the workbook is background before the request. After it, it may ask for formulas. */
function hasUnexplainedSentence({ prompt, end, path }: File): boolean {
  const names = end.sheets.flatMap((sheet) => [
    sheet.name,
    ...Object.values(sheet.cells)
      .slice(0, CELLS_SAMPLED)
      .filter(isText)
      .map((it) => it.value),
  ]);
  const known = names.join(' ');
  const isTied = ({ evidence, cells }: OfficePrompt): boolean =>
    evidence.values.length + cells.length + evidence.mentions(known) > 0 || evidence.namesFile(path);
  return prompt.sentences
    .slice(prompt.sentences.findIndex(isTied) + 1)
    .some((it) => !isTied(it) && requestsIn(it.evidence.text).flatMap(tellingWordsOf).length > 1);
}

export function toleranceFor(file: File, sheet: Sheet, range: string): number | undefined {
  const names = cellsIn(range).slice(0, CELLS_SAMPLED);
  const cells = names.map((it) => sheet.cells[it]);
  const numbers = names
    .map((it) => sheet.cells[it]?.value ?? resultOf(file.end, sheet, it))
    .flatMap((it) => (typeof it === 'number' && it !== 0 ? Math.abs(it) : []))
    .sort((a, b) => a - b);
  const isRounded = cells.some((it) => /ROUND|INT\(|TRUNC|CEILING|FLOOR/.test(it?.formula ?? ''));
  if (
    !file.prompt.isEnglish ||
    (file.prompt.asks('rounding') && (isRounded || !cells.some((it) => it?.formula)))
  )
    return undefined;
  if (numbers.every(Number.isInteger)) return undefined;
  // A share such as 0.1234 shows as 12.34%.
  return numbers[numbers.length >> 1]! >= 1 ? HALF_A_CENT : HALF_A_CENT / 100;
}

function isGiven({ prompt }: File, cell: Cell): boolean {
  return (
    !cell.formula &&
    (cell.type !== undefined ||
      (typeof cell.value === 'number' ? prompt.givesNumber(cell.value) : prompt.holds(String(cell.value))))
  );
}

export function computedCheck(
  file: File,
  sheet: Sheet,
  range: string,
  extra: Partial<Computed> = {},
): Computed {
  const names = cellsIn(range);
  const cells = names.map((it) => sheet.cells[it]);
  const isNewForm = newFormTest();
  const isFilled =
    !!cells[0]?.formula &&
    !cells[0].array &&
    names.filter((it, i) => isNewForm(cells[i]?.formula, it)).length === 1;
  const isListed = cells.length <= VALUES_LISTED && cells.every((it) => !it?.formula && it?.type !== 'time');
  const isAsGiven = isListed && cells.every((it) => !hasContent(it) || isGiven(file, it));
  return {
    kind: 'computed',
    file: file.path,
    sheet: sheet.name,
    range,
    formula: isFilled ? cells[0]!.formula : undefined,
    values: isListed ? cells.map((it) => it?.value ?? null) : undefined,
    tolerance: isAsGiven ? undefined : toleranceFor(file, sheet, range),
    ...extra,
    live: extra.live || isLive(file, cells) || undefined,
  };
}

/** The cells of the end that hold something new, and those whose formula is another. */
export function touchedCells(
  seed: Sheet,
  end: Sheet,
  haveRowsMoved: boolean,
): { fresh: Set<string>; rewritten: Set<string>; retyped: Set<string> } {
  const aligned = Alignment.of(end, seed);
  const layout = Layout.of(end);
  const pivots = (end.pivots ?? []).flatMap((it) => it.range ?? []).map(areaOf);
  const isShifted =
    haveRowsMoved ||
    layout.headingRow !== Layout.of(seed).headingRow ||
    layout.columns.some((it) => aligned.sharesColumn(it) && aligned.column(it) !== it);
  const [fresh, rewritten, retyped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const name of layout.names) {
    const cell = end.cells[name];
    if (!hasContent(cell) || pivots.some((it) => holdsCell(it, name))) continue;
    const old = seed.cells[isShifted ? (aligned.cell(name) ?? '') : name];
    if (!hasContent(old)) fresh.add(name);
    else if (!cell.formula) {
      if (old.formula || old.value !== cell.value) retyped.add(name);
    } else if (
      isShifted
        ? withoutReferences(old.formula ?? '') !== withoutReferences(cell.formula)
        : old.formula !== cell.formula
    )
      rewritten.add(name);
  }
  return { fresh, rewritten, retyped };
}

export type Touched = ReturnType<typeof touchedCells>;

/** Takes the cells that it accounts for out of `touched`. `moved` is the part of the table that another check holds. */
export function recogniseColumns(
  file: File,
  seed: Sheet,
  end: Sheet,
  touched: Touched,
  moved: Area | undefined,
): void {
  const [before, layout] = [Layout.of(seed), Layout.of(end)];
  const aligned = Alignment.of(end, seed);
  const top = layout.headingRow + 1;
  for (const block of headedBlocks(layout)) {
    const old = oldColumns(seed, end, block);
    const last = recordRows(layout, { row: top, rows: layout.rows.length, column: 0, columns: 0 }, old).at(
      -1,
    );
    if (last === undefined) continue;
    const isTouched = (name: string): boolean =>
      touched.fresh.has(name) || touched.retyped.has(name) || touched.rewritten.has(name);
    const bodyOf = (column: number, to = last): string[] =>
      cellsIn(rangeText({ row: top, rows: to - top + 1, column, columns: 1 }));
    const added = block.filter(
      (it) =>
        !old.includes(it) &&
        bodyOf(it).filter(isTouched).length >= (aligned.sharesColumn(it) ? 1 : Math.min(2, last - top + 1)),
    );
    if (added.length === 0) continue;
    // A new column's total, in the table's own row of totals, goes with it.
    const bottom =
      added.some((it) => touched.fresh.has(address(last + 1, it))) && before.rows[aligned.row(last + 1) ?? -1]
        ? last + 1
        : last;
    const names = added.flatMap((it) => [address(top - 1, it), ...bodyOf(it, bottom)]);
    const own = new Set(names);
    const unheaded = added.filter((it) => !aligned.sharesColumn(it));
    const dropped = before.columns.filter(
      (it) => before.heading(it) && !Alignment.of(seed, end).sharesColumn(it),
    );
    const isAlone = [...touched.fresh, ...touched.retyped, ...touched.rewritten].every(
      (it) => own.has(it) || columnIndex(it) > block.at(-1)! + 1,
    );
    const isFree =
      unheaded.length > 0 &&
      isAlone &&
      !moved &&
      file.prompt.isEnglish &&
      !(dropped.length > 0 && file.prompt.asks('removal'));
    const mayMove = isFree && !isPlaceDemanded(file, unheaded);
    const checks = added.map((column): SingleCheck => {
      const heading = layout.heading(column)!;
      const isNew = unheaded.includes(column);
      return computedCheck(file, end, rangeText({ row: top, rows: bottom - top + 1, column, columns: 1 }), {
        heading: !isNew || isHeadingDemanded(file, heading) ? heading : undefined,
        any_column: (isNew && mayMove) || undefined,
      });
    });
    const reason = 'a check holds their results, however they are worked out';
    const rules = added.map((column) => {
      const row = unheaded.includes(column) ? top - 1 : top;
      return file.rule(
        [...sheetSteps(end.name), 'cells', rangeText({ row, rows: bottom - row + 1, column, columns: 1 })],
        'computes as',
        reason,
      );
    });
    // Helper columns may stand beside a new one, where the sheet has room.
    const hasRoom = layout.columns.every((it) => it <= block.at(-1)! || it > block.at(-1)! + SPARE_COLUMNS);
    if (mayMove || (isFree && hasRoom)) {
      const area = {
        row: top - 1,
        rows: bottom - top + 2,
        column: block[0]!,
        columns: block.length + (hasRoom ? SPARE_COLUMNS : 1),
      };
      const range = rangeText({ ...area, row: top, rows: area.rows - 1, columns: block.length });
      checks.push({
        kind: 'table_rows',
        guard: true,
        file: file.path,
        sheet: end.name,
        range,
        columns: old.map((it) => layout.heading(it)!),
      });
      rules.splice(
        0,
        rules.length,
        file.rule(
          [...sheetSteps(end.name), 'cells', rangeText(area)],
          'computes as',
          'checks hold each column, wherever the new ones stand',
        ),
      );
    }
    if (seed.filter)
      rules.push(
        file.rule([...sheetSteps(end.name), 'filter'], 'any', 'the filter may take in a new column'),
      );
    const headings = list(added.map((it) => quoted(layout.heading(it)!)));
    const source = added.length > 1 && splitSource(layout, before, added);
    const deed = source
      ? `Split ${quoted(source)} into ${headings}`
      : `${unheaded.length > 0 ? 'Add' : 'Fill'} the column${added.length > 1 ? 's' : ''} ${headings}`;
    if (!file.add(`${deed} on ${quoted(end.name)}`, checks, rules)) continue;
    file.makesSomething = true;
    for (const set of Object.values(touched)) for (const name of names) set.delete(name);
  }
}

/** The heading of the seed's column that holds the first values of all the new ones. */
function splitSource(end: Layout, seed: Layout, added: number[]): string | undefined {
  const row = end.headingRow + 1;
  const source = seed.columns.find((column) =>
    added.every((it) => String(seed.at(row, column)?.value).includes(String(end.at(row, it)?.value))),
  );
  return source === undefined ? undefined : seed.heading(source);
}

function isPlaceDemanded(file: File, columns: number[]): boolean {
  const { prompt } = file;
  if (prompt.mayAsk('columnPlace') || prompt.cells.some((it) => columns.includes(columnIndex(it))))
    return true;
  return file.isDemanded(
    'column-place',
    `Must the new column be column ${columnName(columns[0]!)}?`,
    false,
    {
      text: 'Yes',
      add_to_prompt: `Put it in column ${columnName(columns[0]!)}.`,
      example: { rejects: 'Inserted between two others' },
    },
    { text: 'No, anywhere in the table', example: { accepts: 'Inserted between two others' } },
    0.3,
  );
}

function isHeadingDemanded(file: File, heading: string): boolean {
  return (
    file.prompt.givesName(heading) ||
    file.isDemanded(
      'column-heading',
      `Must the new column be headed ${quoted(heading)}?`,
      false,
      {
        text: 'Yes',
        add_to_prompt: `Head the column "${heading}".`,
        example: { rejects: 'Another heading' },
      },
      { text: 'No, any heading', example: { accepts: 'Another heading' } },
      0.4,
    )
  );
}

/** A row of totals, or a new record, just below the table. */
export function recogniseRowsBelow(file: File, seed: Sheet, end: Sheet, touched: Touched): void {
  const { prompt } = file;
  const [before, layout] = [Layout.of(seed), Layout.of(end)];
  const block = headedBlocks(layout)[0] ?? [];
  const first = before.rows.length;
  const below = [...touched.fresh].filter((it) => rowIndex(it) >= first && block.includes(columnIndex(it)));
  const area = areaAround(below);
  if (below.length === 0 || area.row > first + GAP) return;
  const cellOf = (name: string): Cell => end.cells[name]!;
  const typed = below.filter((it) => !cellOf(it).formula);
  const isRecord =
    area.row === first &&
    typed.length * 2 >= area.rows * block.length &&
    (typed.every((it) => isGiven(file, cellOf(it))) ||
      typed.filter((it) => isGiven(file, cellOf(it))).length >= 2 * area.rows);
  if (isRecord) {
    // A column of formulas implies one in the new row.
    for (const name of below) if (cellOf(name).formula) touched.rewritten.add(name);
    for (const name of below) touched.fresh.delete(name);
    file.makesSomething = true;
    return file.tell(
      `Add ${counted(area.rows, 'row')} to ${quoted(end.name)}`,
      rangesOfCells(typed)
        .split(' ')
        .map((it) => [...sheetSteps(end.name), 'cells', it]),
    );
  }
  const isList = area.columns <= 2 && block.length > 2 && area.rows > 1;
  if (
    isList ||
    area.rows > 3 ||
    !prompt.asks('below') ||
    prompt.cells.some((it) => below.includes(it)) ||
    /\brow \d/.test(prompt.evidence.instruction)
  )
    return;
  const lastRow = area.row + area.rows + GAP;
  const any_row = `${first + 1}:${lastRow}`;
  const [labels, results] = [
    below.filter((it) => isText(cellOf(it))),
    below.filter((it) => !isText(cellOf(it))),
  ];
  const byRow = (names: string[]): string[] =>
    [...new Set(names.map(rowIndex))].flatMap((row) =>
      rangesOfCells(names.filter((it) => rowIndex(it) === row)).split(' '),
    );
  const ranges = [...byRow(results), ...labels.filter((it) => prompt.givesName(String(cellOf(it).value)))];
  if (results.length === 0 || ranges.length > MOST_RANGES) return;
  const place = rangeText({ row: first, rows: lastRow - first, column: block[0]!, columns: block.length });
  const rule = file.rule(
    [...sheetSteps(end.name), 'cells', place],
    'computes as',
    'a check holds the results, and their label may be worded otherwise',
  );
  const what = labels.length > 0 ? list(labels.map((it) => quoted(String(cellOf(it).value)))) : 'a total';
  if (
    !file.add(
      `Work out ${what} below the table on ${quoted(end.name)}`,
      ranges.map((it) => computedCheck(file, end, it, { any_row })),
      [rule],
    )
  )
    return;
  file.makesSomething = true;
  for (const name of below) touched.fresh.delete(name);
}

/** Cells whose place is fixed. Values that the prompt gives are left to plain checks, unless the sheet is new. */
export function recogniseFixedCells(
  file: File,
  sheet: Sheet,
  names: readonly string[],
  { live = false, isSheetNew = false } = {},
): SingleCheck[] | undefined {
  const worked = isSheetNew ? names : names.filter((it) => !isGiven(file, sheet.cells[it]!));
  if (names.length > 0) file.makesSomething = true;
  if (worked.length === 0) return undefined;
  const exact = rangesOfCells(worked).split(' ');
  const columns = [...new Set(worked.map(columnIndex))];
  const ranges =
    exact.length <= MOST_RANGES
      ? exact
      : columns.map((column) => rangeText(areaAround(worked.filter((it) => columnIndex(it) === column))));
  if (ranges.length > MOST_RANGES * 2) return undefined;
  const checks = ranges.map((it) => computedCheck(file, sheet, it, { live }));
  if (isSheetNew) return checks;
  const rules = ranges.map((it) =>
    file.rule(
      [...sheetSteps(sheet.name), 'cells', it],
      'computes as',
      'a check holds the results, however they are worked out',
    ),
  );
  file.add(`Work out ${list(ranges)} on ${quoted(sheet.name)}`, checks, rules);
  return checks;
}
