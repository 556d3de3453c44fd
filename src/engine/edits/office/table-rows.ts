// Rows that were sorted, removed, inserted or rid of their duplicates.
import { overlapOf } from '../../base/words';
import { sortWords } from '../../checks/table-rows/index';
import type { TableRowsCheck } from '../../checks/table-rows/schema';
import { columnName } from '../../formats/office/references';
import type { Area } from '../../formats/workbook/grid';
import { Alignment, Layout } from '../../formats/workbook/layout';
import type { Sheet } from '../../formats/workbook/model';
import { rangeText } from '../../formats/workbook/ranges';
import { compareRows, duplicateKey, recordRows, type SortKey } from '../../formats/workbook/row-order';
import { quoted } from '../../pointer/words';
import { requestsIn, waivesOrder } from '../../task/prompt/clauses';
import { counted, sheetSteps, type OfficeFile } from './office-file';
import type { OfficePrompt } from './topics';

/** One state of a table. */
interface Rows {
  layout: Layout;
  columns: number[];
  rows: number[];
  signatures: string[];
}

/** `last` is a row that is known to be no record. */
function rowsOf(layout: Layout, columns: number[], last = Infinity): Rows {
  const rows = recordRows(
    layout,
    { row: layout.headingRow + 1, rows: layout.rows.length, column: 0, columns: 0 },
    columns,
  ).filter((it) => it < last);
  return { layout, columns, rows, signatures: rows.map((it) => layout.signature(it, columns)) };
}

/** The runs of columns that stand side by side under headings. */
export function headedBlocks(layout: Layout): number[][] {
  const blocks: number[][] = [];
  for (const column of layout.columns.filter((it) => layout.heading(it) !== undefined)) {
    if (blocks.at(-1)?.at(-1) === column - 1) blocks.at(-1)!.push(column);
    else blocks.push([column]);
  }
  return blocks;
}

/** The end's columns that the seed has filled too. */
export function oldColumns(seed: Sheet, end: Sheet, block: readonly number[]): number[] {
  const [aligned, layout] = [Alignment.of(end, seed), Layout.of(seed)];
  return block.filter(
    (it) =>
      aligned.sharesColumn(it) &&
      layout.rows.some((cells, row) => row > layout.headingRow && cells[aligned.column(it)!]),
  );
}

/** Gives the area of the end whose old columns its check holds. */
export function recogniseRows(
  file: OfficeFile<unknown>,
  seed: Sheet,
  end: Sheet,
): (Area & { old: number[] }) | undefined {
  const [before, after] = [Layout.of(seed), Layout.of(end)];
  if (before.headingRow !== after.headingRow) return undefined;
  const aligned = Alignment.of(end, seed);
  for (const block of headedBlocks(after)) {
    const old = oldColumns(seed, end, block);
    // A column of places, 1, 2, 3, may stay where it is while the rest are sorted.
    const hasMoved = (column: number): boolean =>
      after.rows.some(
        (cells, row) => cells[column]?.value !== before.at(row, aligned.column(column)!)?.value,
      );
    const first = old.findIndex(hasMoved);
    if (first < 0 && after.rows.length >= before.rows.length) continue;
    for (const columns of first > 0 ? [old, old.slice(first)] : old.length > 0 ? [old] : []) {
      const [rows, earlierColumns] = [rowsOf(after, columns), columns.map((it) => aligned.column(it)!)];
      // A row labelled Total looks like a record until it has its formula.
      const next = after.headingRow + 1 + rows.rows.length;
      const isTotal = after.signature(next, columns) === before.signature(next, earlierColumns);
      const found = nameRowEdit(
        file,
        rowsOf(before, earlierColumns, isTotal ? next : undefined),
        rows,
        block.length > old.length,
      );
      if (found) return { ...found, old: columns };
    }
  }
  return undefined;
}

function nameRowEdit(
  file: OfficeFile<unknown>,
  seed: Rows,
  end: Rows,
  hasNewColumns: boolean,
): Area | undefined {
  const waiting = new Map<string, number[]>();
  for (let i = seed.rows.length - 1; i >= 0; i--)
    if (!waiting.get(seed.signatures[i]!)?.push(i)) waiting.set(seed.signatures[i]!, [i]);
  const origins = end.signatures.map((it) => waiting.get(it)?.pop());
  const kept = origins.filter((it) => it !== undefined);
  const [added, removed] = [origins.length - kept.length, seed.rows.length - kept.length];
  const isShifted =
    added > 0 &&
    seed.layout.rows.length > seed.rows.length + seed.layout.headingRow + 1 &&
    end.layout.rows.length === seed.layout.rows.length + added;
  if (
    kept.length === 0 ||
    (added > 0 && removed > 0) ||
    (removed === 0 && !isShifted && kept.every((it, i) => origins[i] === it && it === i))
  )
    return undefined;
  let reached = -1;
  const isInOrder = end.signatures.every(
    (it, i) => origins[i] === undefined || (reached = seed.signatures.indexOf(it, reached + 1)) >= 0,
  );
  const { layout, columns } = end;
  const nameOf = (column: number): string =>
    layout.columnHeaded(layout.heading(column)!) === column ? layout.heading(column)! : columnName(column);
  const keys = isInOrder ? undefined : sortKeys(file, end, origins);
  const onePer = removed > 0 ? duplicateColumns(file, seed, end) : undefined;
  const area = {
    row: layout.headingRow + 1,
    rows: Math.max(seed.layout.rows.length, layout.rows.length) - layout.headingRow - 1,
    column: columns[0]!,
    columns: columns.at(-1)! - columns[0]! + 1,
  };
  // What lies below a sorted table stays where it is, and may be another edit's.
  if (added + removed === 0) area.rows = end.rows.length;
  const { name } = layout.sheet;
  const check: TableRowsCheck = {
    kind: 'table_rows',
    file: file.path,
    sheet: name || undefined,
    range: rangeText(area),
    columns: hasNewColumns ? columns.map(nameOf) : undefined,
    sorted_by: keys?.map((it) => ({ column: nameOf(it.column), descending: it.descending || undefined })),
    new_rows:
      added > 0 && added <= 20 && isInOrder && file.prompt.isEnglish && file.prompt.quoted.length === 0
        ? end.rows.filter((_, i) => origins[i] === undefined).map((it) => it + 1)
        : undefined,
    one_per: onePer && mayKeepEither(file) ? onePer.map(nameOf) : undefined,
  };
  const deeds = [
    removed > 0 && `remove ${counted(removed, onePer ? 'duplicate row' : 'row')}`,
    added > 0 && `insert ${counted(added, 'row')}`,
    !isInOrder && (check.sorted_by ? `sort the rows by ${sortWords(check.sorted_by)}` : 'reorder the rows'),
  ];
  const sentence =
    deeds
      .filter(Boolean)
      .join(' and ')
      .replace(/^./, (it) => it.toUpperCase()) + (name ? ` on ${quoted(name)}` : '');
  const reason = keys
    ? 'a check holds each row whole, and ties may come in any order'
    : 'a check holds each row whole';
  const rules = name
    ? [file.rule([...sheetSteps(name), 'cells', rangeText(area)], 'similar to', reason)]
    : [file.rule(['rows'], 'similar to', reason)];
  if (name && seed.layout.sheet.filter === undefined && layout.sheet.filter === undefined)
    rules.push(
      file.rule([...sheetSteps(name), 'filter'], 'any', 'filter buttons are one way to sort or find rows'),
    );
  if (!file.add(sentence, [check], rules)) return undefined;
  file.makesSomething = true;
  return area;
}

function mayKeepEither(file: OfficeFile<unknown>): boolean {
  if (file.prompt.asks('whichCopy')) return false;
  return !file.isDemanded(
    'which-duplicate',
    'Must the same one of each set of duplicates be kept as in the recording?',
    !file.prompt.isEnglish,
    {
      text: 'Yes, the same one',
      add_to_prompt: 'Keep the first of each.',
      example: { rejects: 'The last of each kept' },
    },
    { text: 'No, any one', example: { accepts: 'The last of each kept', rejects: 'Both removed' } },
  );
}

/** How far the prompt points at a column. */
function mention(file: OfficeFile<unknown>, layout: Layout, column: number): number {
  const heading = layout.heading(column) ?? '';
  const { prompt } = file;
  const isNamed = prompt.holds(heading) || prompt.holds(`column ${columnName(column)}`);
  return isNamed ? 1 : overlapOf(heading, prompt.evidence.instruction) / 2;
}

function sortKeys(
  file: OfficeFile<unknown>,
  { layout, rows }: Rows,
  origins: (number | undefined)[],
): SortKey[] | undefined {
  const candidates = layout.columns
    .filter((it) => layout.heading(it) !== undefined)
    .flatMap((column) => [{ column }, { column, descending: true }])
    .sort((a, b) => mention(file, layout, b.column) - mention(file, layout, a.column));
  const orders = (keys: SortKey[]): number[] =>
    rows.slice(1).map((row, i) => compareRows(layout, rows[i]!, row, keys));
  const keys: SortKey[] = [];
  const mayAskTies =
    !file.prompt.isEnglish || file.prompt.sentences.some((it) => it.asks('ties') && !isOnlyAWaiver(it));
  for (;;) {
    const before = orders(keys);
    // Ties that are still in the seed's order were not sorted by anything, unless the prompt names a second key.
    const isStable = before.every((it, i) => it !== 0 || !(origins[i]! > origins[i + 1]!));
    const sorts = (key: SortKey): boolean =>
      orders([...keys, key]).every((it) => it <= 0) &&
      orders([...keys, key]).some((it, i) => it !== before[i]);
    const fitting = candidates
      .filter(
        (it) =>
          !keys.some(({ column }) => column === it.column) &&
          (keys.length === 0 || !isStable || mention(file, layout, it.column) === 1),
      )
      .filter(sorts);
    const [next] = fitting;
    if (keys.length > 0 && (isStable || !next) && !(next && file.prompt.asks('ties')))
      return isStable || !mayAskTies ? keys : undefined;
    if (!next) return undefined;
    if (
      keys.length > 0 &&
      mention(file, layout, next.column) < 1 &&
      !isTieBreakDemanded(file, layout.heading(next.column)!, mayAskTies)
    )
      return keys;
    keys.push(next);
  }
}

/** "Ties in any order" speaks of ties only to leave them open. "By town, then by price, ties in any order" does more. */
function isOnlyAWaiver({ evidence }: OfficePrompt): boolean {
  return requestsIn(evidence.text).length <= 1 && waivesOrder(evidence.text, 1);
}

function isTieBreakDemanded(file: OfficeFile<unknown>, heading: string, fallback: boolean): boolean {
  return file.isDemanded(
    'tie-break',
    `Must rows that tie be in order of ${quoted(heading)}?`,
    fallback,
    {
      text: 'Yes',
      add_to_prompt: `Break ties by ${heading}.`,
      example: { rejects: 'Ties left as they were' },
    },
    { text: 'No, in any order', example: { accepts: 'Ties left as they were' } },
  );
}

/** The columns in which each removed row repeats one that was kept, and no two kept rows agree. */
function duplicateColumns(file: OfficeFile<unknown>, seed: Rows, end: Rows): number[] | undefined {
  const fits = (places: number[]): boolean => {
    const keysOf = ({ layout, rows, columns }: Rows): string[] =>
      rows.map((it) =>
        duplicateKey(
          layout,
          it,
          places.map((i) => columns[i]!),
        ),
      );
    const kept = new Set(keysOf(end));
    return kept.size === end.rows.length && keysOf(seed).every((it) => kept.has(it));
  };
  const all = end.columns.map((_, i) => i);
  const named = [...all].sort(
    (a, b) => mention(file, end.layout, end.columns[b]!) - mention(file, end.layout, end.columns[a]!),
  );
  const pairs = all.length <= 12 ? named.flatMap((a, i) => named.slice(i + 1).map((b) => [a, b])) : [];
  return [all, ...named.map((it) => [it]), ...pairs].find(fits)?.map((i) => end.columns[i]!);
}
