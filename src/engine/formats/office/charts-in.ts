import { plainValue } from '../workbook/values';
import { Layout, sheetNamed } from '../workbook/layout';
import type { Workbook } from '../workbook/model';
import { areaOf, splitSheet } from '../workbook/ranges';
import type { Chart } from './model';
import { isSlides, shapesOn, type TextView } from './passages';

export type OfficeView = Workbook | TextView;

/** `slide` counts from 1. */
export function chartsIn(view: OfficeView): { chart: Chart; sheet?: string; slide?: number }[] {
  if ('sheets' in view)
    return view.sheets.flatMap((it) =>
      (it.hidden ? [] : (it.charts ?? [])).map((chart) => ({ chart, sheet: it.name })),
    );
  if (!isSlides(view)) return (view.charts ?? []).map((chart) => ({ chart }));
  return view.slides.flatMap((slide, i) =>
    shapesOn(view, slide).flatMap(({ chart, hidden }) => (chart && !hidden ? { chart, slide: i + 1 } : [])),
  );
}

/** What a series plots, each point as a text. In a workbook `source` may be ranges. Empty cells give empty texts. */
export function pointsOf(view: OfficeView, source: string): string[] {
  const text = (value: unknown): string =>
    typeof value === 'number'
      ? String(Number(value.toFixed(2)))
      : String(value ?? '')
          .trim()
          .toLowerCase();
  if (!('sheets' in view) || !source.includes('!'))
    return source
      .split(', ')
      .map((it) => text(Number.isFinite(parseFloat(it)) && Number.isFinite(Number(it)) ? Number(it) : it));
  return (source.match(/(?:'[^']*'|[^(),; ])+/g) ?? []).flatMap((reference) => {
    const { sheet: name = '', range } = splitSheet(reference);
    const sheet = sheetNamed(view, name);
    if (!sheet) return [reference];
    const layout = Layout.of(sheet);
    const area = areaOf(range);
    const [rows, columns] = [
      Math.min(area.rows, layout.rows.length - area.row),
      Math.min(area.columns, layout.width - area.column),
    ];
    const at = (i: number, j: number): string => {
      const cell = layout.at(area.row + i, area.column + j);
      return text(cell && (plainValue(cell) ?? cell.formula));
    };
    const along = (length: number, read: (i: number) => string): string[] =>
      Array.from({ length }, (_, i) => read(i));
    return area.rows === 1
      ? along(columns, (j) => at(0, j))
      : along(rows, (i) => along(columns, (j) => at(i, j)).join(' '));
  });
}
