import { jsonEqual } from '../../base/json-value';
import { acceptedAt } from '../../checks/cells/validation';
import { columnIndex, rowIndex } from '../../formats/office/references';
import { Layout } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaOf, cellsIn, rangeText } from '../../formats/workbook/ranges';
import { quoted } from '../../pointer/words';
import { sheetSteps, type OfficeFile } from './office-file';

/** Gives the sheets that hold nothing but a new drop-down's choices. */
export function recogniseValidations(file: OfficeFile<Workbook>, seed: Sheet, end: Sheet): string[] {
  const { prompt } = file;
  const made = (end.validations ?? []).filter(
    (rule) => !seed.validations?.some((it) => jsonEqual({ ...it, range: '' }, { ...rule, range: '' })),
  );
  if ((end.validations?.length ?? 0) - made.length !== (seed.validations?.length ?? 0)) return [];
  const layout = Layout.of(end);
  const helpers: string[] = [];
  const checks = made.map((rule) => {
    // Rows below the table are covered as far as the author cared to drag.
    const areas = rule.range
      .split(' ')
      .map(areaOf)
      .map((area) => {
        const [from, to] = [
          Math.max(area.row, layout.headingRow + 1),
          Math.min(area.row + area.rows, layout.rows.length),
        ];
        const isNamed = prompt.cells.some(
          (it) => rowIndex(it) === area.row + area.rows - 1 && columnIndex(it) === area.column,
        );
        return isNamed || to <= from
          ? { ...area, rows: Math.min(area.rows, isNamed ? area.rows : 1000) }
          : { ...area, row: from, rows: to - from };
      });
    const accepted = acceptedAt(
      file.end,
      end,
      rule,
      cellsIn(rangeText({ ...areas[0]!, rows: 1, columns: 1 }))[0]!,
    );
    const hasMessage = [rule.prompt, rule.error].some(
      (it) => it && (prompt.holds(it) || prompt.mayAsk('message')),
    );
    if (!accepted || hasMessage) return undefined;
    helpers.push(
      ...file.end.sheets
        .map((it) => it.name)
        .filter((it) => rule.formulas?.[0]?.includes(it) && !prompt.givesName(it)),
    );
    const refuses_others =
      !rule.accepts_others && (prompt.mayAsk('refusal') || !accepted.choices || isRefusalDemanded(file));
    return {
      kind: 'validation',
      file: file.path,
      sheet: end.name,
      range: areas.map(rangeText).join(' '),
      ...accepted,
      refuses_others: refuses_others || undefined,
    } as const;
  });
  if (made.length === 0 || checks.includes(undefined)) return [];
  const reason = 'a check holds what the cells accept, however the rule is made';
  const spare = rangeText({ row: 0, rows: 1000, column: layout.width + 1, columns: 26 });
  const rules = [file.rule([...sheetSteps(end.name), 'validations'], 'similar to', reason, 'new')];
  const isAlone = file.end.sheets.every(
    (it) => helpers.includes(it.name) || file.seed.sheets.some(({ name }) => name === it.name),
  );
  if (checks.some((it) => it!.choices) && isAlone && layout.width === Layout.of(seed).width) {
    const listed = 'the choices may be listed in cells';
    rules.push(
      file.rule(['sheets'], 'any', listed, 'new'),
      file.rule(['names'], 'any', listed, 'new'),
      file.rule([...sheetSteps(end.name), 'cells', spare], 'any', listed),
    );
  }
  const what = checks[0]!.choices ? 'Give a drop-down to' : 'Limit what may be typed in';
  const sentence = `${what} ${checks.map((it) => it!.range).join(' and ')} on ${quoted(end.name)}`;
  if (
    !file.add(
      sentence,
      checks.filter((it) => it !== undefined),
      rules,
    )
  )
    return [];
  file.makesSomething = true;
  return helpers;
}

function isRefusalDemanded(file: OfficeFile<Workbook>): boolean {
  return file.isDemanded(
    'refuses-others',
    'Must the cells refuse a value that is not in the drop-down?',
    true,
    {
      text: 'Yes',
      add_to_prompt: 'It should accept nothing else.',
      example: { rejects: 'A drop-down that takes any text' },
    },
    { text: 'No, the drop-down is enough', example: { accepts: 'A drop-down that takes any text' } },
  );
}
