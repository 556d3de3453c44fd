import { jsonEqual } from '../../base/json-value';
import { lookWords } from '../../checks/office';
import { list } from '../../checks/wording';
import type { WantedLook } from '../../formats/office/look';
import { CELL_LOOK } from '../../formats/office/look-fields';
import { restyledCells } from '../../formats/workbook/formula/restyled';
import { ShownCells } from '../../formats/workbook/formula/shown-cells';
import { Alignment, hasContent, sheetNamed } from '../../formats/workbook/layout';
import type { Sheet, Workbook } from '../../formats/workbook/model';
import { areaAround, rangesOfCells, rangeText } from '../../formats/workbook/ranges';
import { quoted } from '../../pointer/words';
import type { SingleCheck } from '../../task/schema';
import { counted, sheetSteps, type OfficeFile } from './office-file';
import { askedOfNew, askedOfOld, groupByLook, TRAITS } from './wanted-look';

type File = OfficeFile<Workbook>;

const RANGES_LISTED = 12;
/** With more looks than this, the comparison with the recording says it better. */
const MOST_LOOKS = 6;

/**
 * Demands every change of look by what shows, and only then frees how looks are stored. `fixed` are the new cells
 * whose place is known, by sheet. False when some change of look could not be put into a check.
 */
export function recogniseCellLooks(file: File, fixed: ReadonlyMap<string, readonly string[]>): boolean {
  const { seed, end } = file;
  const free = new Set<string>();
  let restylesOld = false;
  const edits: { sentence: string; check: SingleCheck; sheet: Sheet; isOfNew?: boolean }[] = [];
  for (const sheet of end.sheets) {
    const old = sheetNamed(seed, sheet.name);
    const shownCells = new ShownCells(end, sheet);
    const decided = new Map<string, WantedLook>();
    const once = (key: unknown, decide: () => WantedLook): WantedLook => {
      const text = JSON.stringify(key, (field, value: unknown) =>
        field === 'value' || field === 'formula' ? undefined : value,
      );
      return decided.get(text) ?? decided.set(text, decide()).get(text)!;
    };
    const restyled = restyledCells(seed, end, sheet);
    const filled = restyled.filter((it) => hasContent(sheet.cells[it.cell]));
    const ofOld = (filled.length > 0 ? filled : restyled).map(
      ({ cell, earlierCell, before, after, fields }): [string, WantedLook] => {
        // A text that was retyped as a date takes some format for dates.
        const isRetyped =
          old!.cells[earlierCell]?.value !== sheet.cells[cell]?.value &&
          !file.prompt.evidence.intent.numberFormat;
        const changed = fields.filter((it) => it !== 'number_format' || !isRetyped);
        return [
          cell,
          once([before, after, changed], () => {
            const found = askedOfOld(file, before, after, changed, true);
            for (const it of found.free) free.add(it);
            return found.look;
          }),
        ];
      },
    );
    const ofNew = (fixed.get(sheet.name) ?? []).map((cell): [string, WantedLook] => {
      const look = shownCells.lookAt(cell);
      return [cell, once(look, () => askedOfNew(file, look, CELL_LOOK))];
    });
    restylesOld ||= ofOld.some(([, look]) => Object.keys(look).some((it) => !TRAITS.includes(it)));
    const made = new Set(fixed.get(sheet.name));
    const groups = groupByLook([...ofOld, ...ofNew]);
    const rulesOf = (it: Sheet | undefined): unknown[] =>
      (it?.conditional_formats ?? []).map((rule) => ({ ...rule, range: '', formulas: [] }));
    const hasNewRule = !!old && !jsonEqual(rulesOf(old) as never, rulesOf(sheet) as never);
    // A rule that shows nowhere yet, or that the engine cannot work out, is compared as it is stored.
    for (const { cell } of hasNewRule ? restyled : []) shownCells.lookAt(cell);
    if (hasNewRule && (groups.length === 0 || shownCells.unknown)) return false;
    for (const { members, look } of groups) {
      const ranges = rangesOfCells(members).split(' ');
      const isListed =
        ranges.length <= RANGES_LISTED ||
        members.some((it) => !hasContent(old?.cells[Alignment.of(sheet, old).cell(it) ?? '']));
      const live =
        hasNewRule &&
        members.some(
          (it) =>
            !jsonEqual(
              shownCells.lookAt(it) as never,
              new ShownCells(end, { ...sheet, conditional_formats: [] }).lookAt(it) as never,
            ),
        ) &&
        isRuleDemanded(file);
      const cells =
        ranges.length <= 3
          ? list(ranges)
          : `${counted(members.length, 'cell')} in ${rangeText(areaAround(members))}`;
      edits.push({
        sheet,
        isOfNew: members.every((it) => made.has(it)),
        sentence: `Give ${cells} on ${quoted(sheet.name)} ${lookWords(look)}`,
        check: {
          kind: 'cell_look',
          file: file.path,
          sheet: sheet.name,
          range: isListed ? ranges.join(' ') : undefined,
          look,
          live: live || undefined,
        },
      });
    }
  }
  const lines = end.sheets.flatMap((it) => lineChecks(file, it));
  if (edits.length + lines.length === 0 && !file.makesSomething) return true;
  if (edits.length + lines.length > MOST_LOOKS) return false;
  const all = [...edits.map((it) => it.check), ...lines.map((it) => it.check)];
  if (!all.every((it) => file.context.holds(JSON.parse(JSON.stringify(it)) as SingleCheck))) return false;
  const reason = 'checks hold how the cells show, whether by a rule, a style or by hand';
  const apart = edits.filter((it) => !(it.isOfNew && file.addToLast(it.check)));
  for (const { sentence, check, sheet } of [...apart, ...lines])
    file.add(sentence, [check], [file.rule(sheetSteps(sheet.name), 'similar to', reason, 'look')]);
  // Where the edit is itself about looks, one more may be the same edit in the wrong place.
  const mayTidy = !restylesOld && !file.prompt.mayAsk('nothingElse');
  file.freeLook({
    kind: 'cell_look_kept',
    guard: true,
    file: file.path,
    ...(free.size > 0 && { free: [...free] }),
    ...(mayTidy && { tidying: true }),
  });
  const unfrozen = end.sheets.filter(
    (it) => sheetNamed(seed, it.name) && !it.frozen && !sheetNamed(seed, it.name)!.frozen,
  );
  if (mayTidy)
    file.edits
      .at(-1)
      ?.rules.push(
        ...unfrozen.map((it) =>
          file.rule([...sheetSteps(it.name), 'frozen'], 'any', 'freezing the headings is harmless tidying'),
        ),
      );
  return true;
}

function isRuleDemanded(file: File): boolean {
  return (
    file.prompt.mayAsk('live') ||
    file.isDemanded(
      'rule',
      'Must it be a conditional format, which follows the values?',
      false,
      {
        text: 'Yes, a rule',
        add_to_prompt: 'Use conditional formatting.',
        example: { rejects: 'The right cells, coloured by hand' },
      },
      {
        text: 'No, the right cells will do',
        example: { accepts: 'The right cells, coloured by hand', rejects: 'One cell too many' },
      },
      0.7,
    )
  );
}

/** Widths and heights are tidying, unless the prompt speaks of them or nothing else was done. */
function lineChecks(file: File, sheet: Sheet): { sentence: string; check: SingleCheck; sheet: Sheet }[] {
  const { prompt } = file;
  const old = sheetNamed(file.seed, sheet.name);
  return (['columns', 'rows'] as const).flatMap((axis) => {
    const field = axis === 'columns' ? 'width' : 'height';
    if (!old || !prompt.mayAsk(field)) return [];
    return Object.entries(sheet[axis] ?? {}).flatMap(([key, line]) => {
      const [before, after] = [old[axis]?.[key]?.[field], line[field]];
      if (after === undefined || Math.abs(after - (before ?? 0)) <= 1) return [];
      const hasFigure = !prompt.isEnglish || prompt.evidence.values.some((it) => it.kind === 'number');
      // Wide enough is within a fifth of what the author found enough.
      const bounds = hasFigure
        ? { at_least: after - 1, at_most: after + 1 }
        : after > (before ?? 0)
          ? { at_least: Math.max((before ?? 0) + 2, Math.round(after * 0.8)) }
          : { at_most: before! - 2 };
      const pointer = file.rule([...sheetSteps(sheet.name), axis, key, field], 'near', '').place.pointer!;
      return {
        sheet,
        sentence: `Set the ${field} of ${axis.slice(0, -1)} ${key} on ${quoted(sheet.name)}`,
        check: {
          kind: 'value_compare',
          file: file.path,
          lens: 'workbook',
          pointer,
          ...bounds,
        } as SingleCheck,
      };
    });
  });
}
