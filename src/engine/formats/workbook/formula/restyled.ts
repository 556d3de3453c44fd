import { jsonEqual } from '../../../base/json-value';
import { mayDrift } from '../../office/first-save';
import { looksAlike, type Look } from '../../office/look';
import { CELL_LOOK } from '../../office/look-fields';
import { address } from '../../office/references';
import { Alignment, hasContent, Layout, sheetNamed } from '../layout';
import type { Sheet, Workbook } from '../model';
import { areaOf, holdsCell } from '../ranges';
import { ShownCells } from './shown-cells';

/** `scale` is a colour scale, a data bar or a set of icons. */
export const SHOWN_FIELDS = [...CELL_LOOK, 'spans', 'scale'];
/** An empty cell shows only these. */
const PAINT = ['fill', 'borders'];

export interface RestyledCell {
  /** In the later workbook, and in the earlier. */
  cell: string;
  earlierCell: string;
  before: Look;
  after: Look;
  fields: string[];
}

/** The cells of one sheet that show otherwise than they did, wherever their rows and columns have gone. */
export function restyledCells(earlier: Workbook, later: Workbook, sheet: Sheet): RestyledCell[] {
  const old = sheetNamed(earlier, sheet.name);
  if (!old) return [];
  const [before, after] = [new ShownCells(earlier, old), new ShownCells(later, sheet)];
  const hasRules = !!(old.conditional_formats ?? sheet.conditional_formats);
  const isPlain = !hasRules && jsonEqual(earlier.default_font, later.default_font);
  const lists = mayDrift(earlier, later) ? ['cells', 'sheets'] : undefined;
  const redrawn = lists
    ? [...(old.pivots ?? []), ...(sheet.pivots ?? [])].flatMap((it) => it.range ?? []).map(areaOf)
    : [];
  const merges = lists ? (old.merges ?? []).map(areaOf) : [];
  const aligned = Alignment.of(sheet, old);
  const layout = Layout.of(old);
  const listed = Layout.of(sheet).names;
  const unlisted = new Set(layout.names.filter((it) => !sheet.cells[it]));
  // A rule may colour the gaps in a table, which no file lists.
  if (hasRules && layout.rows.length * layout.width < layout.names.length * 4)
    layout.rows.forEach((_, row) => {
      for (const name of layout.columns.map((it) => address(row, it)))
        if (!sheet.cells[name]) unlisted.add(name);
    });
  const restyled: RestyledCell[] = [];
  for (const cell of [...listed, ...unlisted]) {
    const own = sheet.cells[cell] as Look | undefined;
    const isAsAt = (name: string): boolean => {
      const other = old.cells[name] as Look | undefined;
      if (!isPlain || !own || !other) return false;
      for (const field in own)
        if (field !== 'value' && field !== 'formula' && own[field] !== other[field]) return false;
      for (const field in other)
        if (field !== 'value' && field !== 'formula' && !(field in own)) return false;
      return true;
    };
    if (isAsAt(cell)) continue;
    const earlierCell = aligned.cell(cell);
    if (earlierCell === undefined || isAsAt(earlierCell) || redrawn.some((it) => holdsCell(it, cell)))
      continue;
    const isFilled = hasContent(sheet.cells[cell]);
    if (isFilled !== hasContent(old.cells[earlierCell])) continue;
    const [was, is] = [before.lookAt(earlierCell), after.lookAt(cell)];
    const inMerge = merges.some((it) => holdsCell(it, cell));
    const fields = (isFilled ? SHOWN_FIELDS : PAINT).filter(
      (it) =>
        !looksAlike(it, was, is, lists) &&
        !(lists && looksAlike(it, is, was, lists)) &&
        !(inMerge && (it === 'borders' || !isFilled)),
    );
    if (fields.length > 0) restyled.push({ cell, earlierCell, before: was, after: is, fields });
  }
  return restyled;
}
