import { shown } from '../../base/shown';
import { lackedLook, sameField, whyIllegible, type Look } from '../../formats/office/look';
import { rowIndex } from '../../formats/office/references';
import { restyledCells } from '../../formats/workbook/formula/restyled';
import { ShownCells } from '../../formats/workbook/formula/shown-cells';
import { calculatorWith, exchangeOf, inputsOf } from '../../formats/workbook/formula/trials';
import { Alignment, hasContent, Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaOf, cellsIn, holdsCell } from '../../formats/workbook/ranges';
import { recordRows } from '../../formats/workbook/row-order';
import { fieldWords, lackWords, outcomeOf, recorded, requiredSheet, statesOf } from '../office';
import { undecided } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import { SharedInputs } from './live';
import type { CellCheckOf } from './schema';

/** So many of a rule's cells are tried on changed inputs. */
const CELLS_TRIED = 500;
/** So many of the rows that a rule leaves plain are given the values of one that it marks. */
const ROWS_TRIED = 6;
const LARGEST_SHARE = 5;
const TIDIED = ['align', 'vertical_align', 'wrap'];
const TIDIED_HEADING = [...TIDIED, 'bold', 'fill', 'color', 'borders'];

export function gradeCellLook(check: CellCheckOf<'cell_look'>, input: GradeInput): Outcome {
  const { graded, seed, end } = statesOf<Workbook>(check.file, input, ['workbook']);
  const sheet = requiredSheet(graded, check.sheet);
  const [atSeed, atEnd] = [sheetNamed(seed, check.sheet), sheetNamed(end, check.sheet)];
  const shownCells = new ShownCells(graded, sheet);
  const earlier = atSeed && new ShownCells(seed!, atSeed);
  const earlierAt = (cell: string): Look | undefined =>
    earlier?.lookAt(Alignment.of(sheet, atSeed!).cell(cell) ?? cell);
  const placeOf = (name: string): string => (atEnd && Alignment.of(atEnd, sheet).cell(name)) ?? name;
  const names = check.range
    ? cellsIn(check.range)
    : restyledCells(recorded(seed), recorded(end), recorded(atEnd))
        .filter(
          (it) =>
            hasContent(atEnd!.cells[it.cell]) &&
            !lackedLook(check.look, it.after, it.before) &&
            lackedLook(check.look, it.before, it.before),
        )
        .map((it) => it.cell);
  const faults = names.map(placeOf).flatMap((cell) => {
    const missing = lackedLook(check.look, shownCells.lookAt(cell), earlierAt(cell));
    return missing ? `${cell} ${lackWords(missing, shownCells.lookAt(cell))}` : [];
  });
  if (faults.length > 0 && shownCells.unknown)
    return undecided('one of its conditional formats cannot be worked out');
  if (faults.length > 0 || !check.live) return outcomeOf(faults);
  if (!sheet.conditional_formats) return outcomeOf(['no conditional format gives the look']);

  const [model, modelSheet] = [recorded(end), recorded(atEnd)];
  const areas = (modelSheet.conditional_formats ?? []).flatMap((it) => it.range.split(' ').map(areaOf));
  const ruled = Object.keys(modelSheet.cells)
    .filter((it) => areas.some((area) => holdsCell(area, it)))
    .slice(0, CELLS_TRIED);
  const read = inputsOf(model, (calculator) => {
    const cells = new ShownCells(model, modelSheet, calculator);
    for (const name of ruled) cells.lookAt(name);
  });
  const has = (cells: ShownCells, cell: string, name: string): boolean =>
    !lackedLook(check.look, cells.lookAt(cell), earlierAt(placeOf(name)));
  const shared = new SharedInputs(model, graded, read);
  const asRecorded = new ShownCells(model, modelSheet);
  const exchanges = rowsToExchange(modelSheet, ruled, (it) => has(asRecorded, it, it)).map((rows) =>
    shared.forBoth(exchangeOf(shared.inputs, modelSheet.name, rows)),
  );
  return outcomeOf(
    [...shared.trials(), ...exchanges].map(([forModel, forGraded]) => {
      const wanted = new ShownCells(model, modelSheet, calculatorWith(model, forModel));
      const found = new ShownCells(graded, sheet, calculatorWith(graded, forGraded));
      const name = ruled.find((it) => has(wanted, it, it) !== has(found, placeOf(it), it));
      return name && !found.unknown
        ? `the look of ${placeOf(name)} does not follow when the values change`
        : undefined;
    }),
  );
}

/** Small changes may never bring a row to the threshold, and a rule that leaves that row out would then pass. */
function rowsToExchange(
  sheet: Sheet,
  ruled: readonly string[],
  isMarked: (cell: string) => boolean,
): [number, number][] {
  const layout = Layout.of(sheet);
  const [covered, marked] = [new Set(ruled.map(rowIndex)), new Set(ruled.filter(isMarked).map(rowIndex))];
  const body = { row: layout.headingRow + 1, rows: layout.rows.length, column: 0, columns: 0 };
  const records = recordRows(layout, body, layout.columns).filter((it) => covered.has(it));
  const source = records.find((it) => marked.has(it));
  const plain = records.filter((it) => !marked.has(it));
  const step = Math.ceil(plain.length / ROWS_TRIED);
  return source === undefined
    ? []
    : plain.filter((_, i) => i % step === 0 || i === plain.length - 1).map((it) => [source, it]);
}

export function gradeCellLookKept(check: CellCheckOf<'cell_look_kept'>, input: GradeInput): Outcome {
  const states = statesOf<Workbook>(check.file, input, ['workbook']);
  const { graded } = states;
  const end = recorded(states.end);
  return outcomeOf(
    graded.sheets.flatMap((sheet) => {
      const atEnd = sheetNamed(end, sheet.name);
      const differing = restyledCells(end, graded, sheet);
      const atSeed = differing.length > 0 ? sheetNamed(states.seed, sheet.name) : undefined;
      const seedCells = atSeed && new ShownCells(states.seed!, atSeed);
      const restyled = new Map(
        (atSeed ? restyledCells(states.seed!, end, atEnd!) : []).map((it) => [it.cell, it.fields]),
      );
      const faults = differing.flatMap(({ cell, earlierCell, after, before, fields }) => {
        const seedCell = atSeed && Alignment.of(atEnd!, atSeed).cell(earlierCell);
        const isNew =
          !seedCell ||
          hasContent(atSeed.cells[seedCell]) !== hasContent(atEnd!.cells[earlierCell]) ||
          !isInTable(atSeed, seedCell);
        const changed = restyled.get(earlierCell);
        const free = isNew ? fields : changed ? [...changed, ...(check.free ?? [])] : [];
        const isHeading = !!atEnd && rowIndex(earlierCell) === Layout.of(atEnd).headingRow;
        const isTidied = (it: string): boolean =>
          !!check.tidying && before[it] === undefined && (isHeading ? TIDIED_HEADING : TIDIED).includes(it);
        const field = fields.find(
          (it) =>
            !free.includes(it) &&
            !isTidied(it) &&
            !sameField(it, after[it], seedCells!.lookAt(seedCell!)[it]),
        );
        if (field)
          return `the ${fieldWords(field)} of ${cell} is ${shown(after[field] ?? 'off', 40)}, not ${shown(before[field] ?? 'off', 40)}`;
        const unseen =
          hasContent(sheet.cells[cell]) &&
          !whyIllegible(before) &&
          (whyIllegible(after) ?? whyMisread(after, before));
        return unseen ? `${cell} ${unseen}` : [];
      });
      return faults.map((it) => `on ${sheet.name}, ${it}`);
    }),
  );
}

/** Paint that runs on past the last row or column touches nothing of the user's. */
function isInTable(sheet: Sheet, cell: string): boolean {
  const { rows, width } = Layout.of(sheet);
  return (
    holdsCell({ row: 0, column: 0, rows: rows.length, columns: width }, cell) ||
    sheet.cells[cell] !== undefined
  );
}

/** A number format is look, until it shows 2811.81 as 281181% or as a day in 1907. */
function whyMisread(look: Look, recorded: Look): string | undefined {
  if (look.percent && !recorded.percent && Math.abs(Number(look.value)) > LARGEST_SHARE)
    return 'shows as a percentage';
  return !!look.date_format === !!recorded.date_format
    ? undefined
    : `shows as ${look.date_format ? 'a date' : 'a plain number'}`;
}
