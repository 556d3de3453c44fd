import { rowIndex } from '../../formats/office/references';
import { hasContent, isText, Layout } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { rangeText } from '../../formats/workbook/ranges';
import { quoted } from '../../pointer/words';
import type { SingleCheck } from '../../task/schema';
import { sheetSteps, type OfficeFile } from './office-file';
import { headedBlocks } from './table-rows';

/** Empty rows that may stand between a title and its table. */
const GAP = 2;

/** A title that the prompt gives, in rows inserted above a sheet's only table. Gives its cells. */
export function recogniseTitle(file: OfficeFile<Workbook>, seed: Sheet, end: Sheet): string[] | undefined {
  const [before, after] = [Layout.of(seed), Layout.of(end)];
  const [block, ...others] = headedBlocks(after);
  const down = after.headingRow;
  if (
    before.headingRow !== 0 ||
    down <= 0 ||
    block?.length !== after.width ||
    others.length > 0 ||
    after.width !== before.width
  )
    return undefined;
  const titles = after.names.filter((it) => rowIndex(it) < down && hasContent(end.cells[it]));
  const texts = titles
    .map((it) => end.cells[it])
    .filter(isText)
    .map((it) => it.value);
  const isShifted =
    after.rows.length === before.rows.length + down &&
    before.rows.every((_, row) => before.signature(row, block) === after.signature(row + down, block));
  if (
    !isShifted ||
    titles.length === 0 ||
    texts.length < titles.length ||
    !texts.every((it) => file.prompt.givesName(it))
  )
    return undefined;
  const source = { file: file.path, sheet: end.name };
  const any_row = file.prompt.cells.length > 0 || !file.prompt.isEnglish ? undefined : `1:${down + 1}`;
  const checks: SingleCheck[] = [
    ...titles.map((range, i): SingleCheck => ({
      kind: 'computed',
      ...source,
      range,
      values: [texts[i]!],
      any_row,
    })),
    {
      kind: 'table_rows',
      guard: true,
      ...source,
      range: rangeText({
        row: down + 1,
        rows: before.rows.length - 1 + GAP,
        column: 0,
        columns: after.width,
      }),
      columns: block.map((it) => after.heading(it)!),
    },
  ];
  const area = rangeText({ row: 0, rows: after.rows.length + GAP, column: 0, columns: after.width });
  const rules = [
    file.rule(
      [...sheetSteps(end.name), 'cells', area],
      'similar to',
      'checks hold the title and the table below it',
    ),
  ];
  if (!end.merges || !file.prompt.mayAsk('merging'))
    rules.push(file.rule([...sheetSteps(end.name), 'merges'], 'any', 'a title may span the table', 'new'));
  if (!file.add(`Add the title ${quoted(texts[0]!)} above the table on ${quoted(end.name)}`, checks, rules))
    return undefined;
  file.makesSomething = true;
  return titles;
}
