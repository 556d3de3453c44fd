import { jsonEqual } from '../../base/json-value';
import { list } from '../../checks/wording';
import { columnIndex, columnName } from '../../formats/office/references';
import { asWorkbook } from '../../formats/table/as-workbook';
import type { Table } from '../../formats/table/index';
import type { Area } from '../../formats/workbook/grid';
import { hasContent, isText, Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Pivot, Sheet, Workbook } from '../../formats/workbook/model';
import { areaOf, cellsIn, holdsCell, rangeText } from '../../formats/workbook/ranges';
import { quoted } from '../../pointer/words';
import type { SingleCheck } from '../../task/schema';
import type { EditContext, NamedEdit } from '../types';
import { recogniseCellLooks } from './cell-looks';
import { recogniseCharts } from './charts';
import { recogniseColumns, recogniseFixedCells, recogniseRowsBelow, touchedCells } from './computed-cells';
import { counted, OfficeFile, sheetSteps } from './office-file';
import { replacementIn } from './replacements';
import { clustersOf, summaryOf } from './summaries';
import { recogniseRows } from './table-rows';
import { recogniseTabColours } from './tab-colours';
import { recogniseTitle } from './title-rows';
import { recogniseValidations } from './validations';

type File = OfficeFile<Workbook>;

const SHEET_PLACE =
  /\b(before|after|in front of|behind) (the )?(\S+ ){0,2}(sheet|tab)|\b(first|last) (sheet|tab)|\b(sheet|tab)\b( \S+){0,4} (at the (front|end|start|back)|first|last)\b/;
const MOST_TABLES = 4;

export function recogniseWorkbooks(context: EditContext): NamedEdit[] {
  const delimited = OfficeFile.allIn<Table>(context, ['table']);
  for (const file of delimited)
    recogniseRows(file, asWorkbook(file.seed).sheets[0]!, asWorkbook(file.end).sheets[0]!);
  const books = OfficeFile.allIn<Workbook>(context, ['workbook']);
  books.forEach(recogniseWorkbook);
  return [...delimited, ...books].flatMap((it) => it.edits);
}

function recogniseWorkbook(file: File): void {
  const { seed, end } = file;
  recogniseTabColours(file);
  // A sheet that was renamed or deleted is compared as it was recorded, and so is all that follows from it.
  if (seed.sheets.some((it) => !sheetNamed(end, it.name))) return;
  const fixed = new Map<string, string[]>();
  const helpers = end.sheets.flatMap((sheet) => {
    const old = sheetNamed(seed, sheet.name);
    if (!old) return [];
    fixed.set(sheet.name, recogniseOldSheet(file, old, sheet));
    recognisePrinting(file, old, sheet);
    return recogniseValidations(file, old, sheet);
  });
  const made = end.sheets.filter((it) => !sheetNamed(seed, it.name) && !helpers.includes(it.name));
  const areAllNamed = made.map((sheet) => recogniseNewSheet(file, sheet, fixed, made.length)).every(Boolean);
  const anywhere = 'a check holds the chart, on whichever sheet it is';
  recogniseCharts(file, [
    file.rule(['sheets', '*', 'charts'], 'similar to', anywhere, 'new'),
    ...(areAllNamed ? [file.rule(['sheets'], 'any', anywhere, 'new')] : []),
  ]);
  // The other edits leave the look of their cells to these checks. Without them, the strict comparison stands.
  if (!(areAllNamed && recogniseCellLooks(file, fixed)) && file.makesSomething) file.edits.length = 0;
  const hasFormulas = end.sheets.some((it) => Layout.of(it).formulas.length > 0);
  if (hasFormulas) file.context.guard({ kind: 'formula_results', guard: true, file: file.path });
}

/** Gives the new cells whose place is known. */
function recogniseOldSheet(file: File, seed: Sheet, end: Sheet): string[] {
  const title = recogniseTitle(file, seed, end);
  if (title) return title;
  const moved = recogniseRows(file, seed, end);
  const touched = touchedCells(seed, end, !!moved);
  const sets = Object.values(touched);
  for (const set of moved ? sets : [])
    for (const name of set)
      if (holdsCell(moved!, name) && moved!.old.includes(columnIndex(name))) set.delete(name);
  const fresh = [...touched.fresh];
  recogniseColumns(file, seed, end, touched, moved);
  recogniseRowsBelow(file, seed, end, touched);
  const isApart = (area: Area): boolean => {
    const around = {
      row: area.row - 1,
      rows: area.rows + 2,
      column: area.column - 1,
      columns: area.columns + 2,
    };
    const inner = new Set(cellsIn(rangeText(area)));
    return (
      !Layout.of(end).names.some(
        (it) => holdsCell(around, it) && !inner.has(it) && hasContent(end.cells[it]),
      ) && [...inner].every((it) => !hasContent(seed.cells[it]))
    );
  };
  const areas = touched.fresh.size < 5000 ? clustersOf(touched.fresh) : [];
  const loose =
    areas.length <= MOST_TABLES ? areas.filter((it) => isApart(it) && !isPlaceGiven(file, it)) : [];
  const pivots = (end.pivots ?? []).filter(
    (it) => !seed.pivots?.some((old) => old.source === it.source && jsonEqual(old.rows, it.rows)),
  );
  // "Beside the data" and "on the same sheet" say where. With no such words, a new sheet will do as well.
  const staysHere =
    file.prompt.givesName(end.name) ||
    /sheet|tab\b|beside|next to|right|below|under|side\b/.test(file.prompt.evidence.instruction);
  const where = { sheet: staysHere ? end.name : undefined };
  const checks = [
    ...tableChecks(file, end, loose, where),
    ...pivots.flatMap((it) => pivotChecks(file, end, it, where)),
  ];
  const { rows, width } = Layout.of(seed);
  const reason = 'a check holds the new table, wherever it stands';
  const margins = [
    `${columnName(Math.max(width, 0) + Number(Layout.of(end).heading(width) !== undefined && !loose.some((it) => it.column === width)))}1:ZZ9999`,
    `A${rows.length + 1}:ZZ${rows.length + 9999}`,
  ];
  const rules = [
    ...margins.map((it) => file.rule([...sheetSteps(end.name), 'cells', it], 'similar to', reason)),
    file.rule(['sheets', '*', 'pivots'], 'similar to', reason, 'new'),
    file.rule(['sheets'], 'any', reason, 'new'),
  ];
  const isInMargin = (area: Area): boolean => area.column >= width || area.row >= rows.length;
  const areAlone = [...touched.fresh].every(
    (name) =>
      loose.some((it) => holdsCell(it, name)) ||
      holdsCell({ row: 0, column: 0, rows: rows.length, columns: width }, name),
  );
  if (
    checks.length > 0 &&
    loose.every(isInMargin) &&
    areAlone &&
    file.add(`Add a summary on ${quoted(end.name)}`, checks, rules)
  ) {
    file.makesSomething = true;
    for (const name of touched.fresh) if (loose.some((it) => holdsCell(it, name))) touched.fresh.delete(name);
  }
  // A formula that replaces one, or continues a column of them, is implied.
  const continuesFormulas = (name: string): boolean =>
    !!Layout.of(seed).rows.some((cells) => cells[columnIndex(name)]?.formula) && !!end.cells[name]!.formula;
  const byColumn = new Map(
    [...new Set([...touched.fresh].map(columnIndex))].map((column) => [
      column,
      [...touched.fresh].find((it) => columnIndex(it) === column)!,
    ]),
  );
  const implied = new Set(
    [...byColumn]
      .filter(([, name]) => continuesFormulas(name) && Layout.of(seed).rows.length >= areaOf(name).row + 1)
      .map(([column]) => column),
  );
  recogniseFixedCells(
    file,
    end,
    [...touched.rewritten, ...[...touched.fresh].filter((it) => implied.has(columnIndex(it)))],
    { live: true },
  );
  recogniseFixedCells(
    file,
    end,
    [...touched.fresh].filter((it) => !implied.has(columnIndex(it))),
  );
  tellRetyped(file, seed, end, [...touched.retyped]);
  return fresh.filter((name) => !loose.some((it) => holdsCell(it, name)));
}

/** Narrower margins are one more way to fit a page. */
function recognisePrinting(
  file: File,
  { page: before = {} }: Sheet,
  { page: after = {}, name }: Sheet,
): void {
  if (jsonEqual(before.fit ?? null, after.fit ?? null) || file.prompt.mayAsk('margins')) return;
  const rules = ['margin_left', 'margin_right', 'centered'].map((it) =>
    file.rule([...sheetSteps(name), 'page', it], 'any', 'margins are one way to fit the page'),
  );
  file.add(`Fit ${quoted(name)} to the page`, [], rules);
}

function tellRetyped(file: File, seed: Sheet, end: Sheet, names: string[]): void {
  if (names.length < 3) return;
  const replaced = replacementIn(
    names.map((it) => [String(seed.cells[it]?.value ?? ''), String(end.cells[it]!.value)]),
  );
  const layout = Layout.of(end);
  const columns = [...new Set(names.map(columnIndex))];
  const deed =
    replaced ??
    `Change ${counted(names.length, 'value')} of ${list(columns.map((it) => quoted(layout.heading(it) ?? columnName(it))))}`;
  file.tell(
    `${deed} on ${quoted(end.name)}`,
    columns.map((it) => [...sheetSteps(end.name), 'cells', `${columnName(it)}:${columnName(it)}`, 'value']),
  );
}

function isPlaceGiven({ prompt }: File, area: Area): boolean {
  const namesColumn = prompt.evidence.text
    .match(/(?<=\b[Cc]olumns? )[A-Z]\b/g)
    ?.some((it) => columnIndex(it) === area.column);
  return !prompt.isEnglish || !!namesColumn || prompt.cells.some((it) => holdsCell(area, it));
}

type Where = { sheet?: string; new_sheet?: boolean };

function tableChecks(file: File, sheet: Sheet, areas: readonly Area[], where: Where): SingleCheck[] {
  return areas.flatMap((it) => summaryOf(file, sheet, it, where) ?? []);
}

/** A pivot table that the prompt does not ask for is one way to a summary. */
function pivotChecks(file: File, sheet: Sheet, pivot: Pivot, where: Where): SingleCheck[] {
  const by = [...(pivot.rows ?? []), ...(pivot.columns ?? [])];
  const area = pivot.range ? areaOf(pivot.range) : undefined;
  const totals =
    by.length === 1 && area && pivot.rows
      ? summaryOf(file, sheet, area, where, { isPivot: true })
      : undefined;
  if (totals && !file.prompt.mayAsk('pivot')) return [totals];
  const isOld = (field: string): boolean =>
    file.prompt.givesName(field) ||
    file.seed.sheets.some((it) => Layout.of(it).columnHeaded(field) !== undefined);
  // Any field that is filled in every row gives the same count, and a new column may have another heading.
  const values = (pivot.values ?? []).map((it) => ({
    ...it,
    field: it.function === 'count' || !isOld(it.field) ? undefined : it.field,
  }));
  // LibreOffice works a pivot table out anew when it opens the file. Another program may have left it stale.
  const isRefreshed = file.end.written_by !== undefined;
  const filters = pivot.filters?.filter((it) => file.prompt.holds(it));
  const check: SingleCheck = {
    kind: 'pivot',
    file: file.path,
    ...where,
    by,
    values,
    filters: filters?.length ? filters : undefined,
    source: pivot.source?.includes('!') ? pivot.source : undefined,
  };
  return by.length === 0 || values.length === 0
    ? []
    : [
        check,
        ...(totals && isRefreshed && file.context.holds(JSON.parse(JSON.stringify(totals)) as SingleCheck)
          ? [totals]
          : []),
      ];
}

function isSheetPlaceGiven({ prompt, seed }: File): boolean {
  const isBeside = ({ name }: Sheet): boolean =>
    ['before', 'after', 'front of', 'behind', 'next to'].some((it) => prompt.holds(`${it} ${name}`));
  return !prompt.isEnglish || SHEET_PLACE.test(prompt.evidence.instruction) || seed.sheets.some(isBeside);
}

function recogniseNewSheet(file: File, sheet: Sheet, fixed: Map<string, string[]>, count: number): boolean {
  const { prompt, seed, end } = file;
  const valuesOf = ({ cells }: Sheet): unknown[] =>
    Object.entries(cells).map(([name, it]) => [name, it.value]);
  if (seed.sheets.some((it) => jsonEqual(valuesOf(it) as never, valuesOf(sheet) as never)) && !sheet.charts)
    return false;
  const where: Where = prompt.givesName(sheet.name)
    ? { sheet: sheet.name }
    : { new_sheet: prompt.asks('sheet') || undefined };
  const pivots = sheet.pivots ?? [];
  const names = Object.keys(sheet.cells).filter(
    (it) =>
      hasContent(sheet.cells[it]) &&
      !pivots.some(
        ({ range }) =>
          range && holdsCell({ ...areaOf(range), row: 0, rows: areaOf(range).row + areaOf(range).rows }, it),
      ),
  );
  const areas = clustersOf(names);
  const placed = where.sheet ? areas.filter((it) => isPlaceGiven(file, it)) : [];
  const loose = areas.filter((it) => !placed.includes(it));
  if (areas.length > MOST_TABLES) return false;
  // A label that the prompt does not give may be worded otherwise, or left out.
  const isRemark = (name: string): boolean =>
    isText(sheet.cells[name]) &&
    names.length <= 6 &&
    !prompt.holds(String(sheet.cells[name]!.value)) &&
    prompt.isEnglish &&
    !prompt.cells.includes(name);
  const cells = names.filter((name) => placed.some((it) => holdsCell(it, name)) && !isRemark(name));
  const checks = [
    ...pivots.flatMap((it) => pivotChecks(file, sheet, it, where)),
    ...(recogniseFixedCells(file, sheet, cells, { isSheetNew: true }) ?? []),
    ...tableChecks(file, sheet, loose, where),
  ];
  if (checks.length === 0) return !!sheet.charts;
  if (where.sheet && isSheetPlaceGiven(file))
    checks.push({
      kind: 'order',
      file: file.path,
      lens: 'workbook',
      pointer: '/sheets',
      members: end.sheets.map((it) => sheetSteps(it.name)[1]!),
    });
  const reason = 'checks hold what is on the new sheet, and its layout is free';
  const rules = [
    file.rule(
      where.sheet && count > 1 ? sheetSteps(sheet.name) : ['sheets'],
      'similar to',
      reason,
      where.sheet && count > 1 ? undefined : 'new',
    ),
  ];
  const what =
    pivots.length > 0 ? 'a pivot table' : loose.length > 0 ? 'a summary' : counted(cells.length, 'cell');
  if (!file.add(`Add the sheet ${quoted(sheet.name)} with ${what}`, checks, rules)) return false;
  fixed.set(sheet.name, cells);
  return (file.makesSomething = true);
}
