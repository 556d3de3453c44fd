import { shown } from '../../base/shown';
import { plainWords } from '../../base/words';
import { chartsIn, pointsOf, type OfficeView } from '../../formats/office/charts-in';
import type { Chart } from '../../formats/office/model';
import { Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Pivot, Workbook } from '../../formats/workbook/model';
import { areaOf, splitSheet } from '../../formats/workbook/ranges';
import { fieldWords, outcomeOf, statesOf } from '../office';
import { failed } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import { list } from '../wording';
import type { ChartCheckOf } from './schema';

export type Feature = NonNullable<ChartCheckOf<'chart'>['with']>[number];

export function hasFeature(chart: Chart, feature: Feature): boolean {
  return feature === 'trend_line' ? !!chart.series?.some((it) => it.trend_line) : !!chart[feature];
}

function nearest(faults: string[][], none: string): Outcome {
  const [fewest] = faults.sort((a, b) => a.length - b.length);
  return fewest ? outcomeOf(fewest) : failed(none);
}

export function gradeChart(check: ChartCheckOf<'chart'>, input: GradeInput): Outcome {
  const states = statesOf<OfficeView>(check.file, input, ['workbook', 'document', 'slides']);
  const { graded, end } = states;
  const all = chartsIn(graded);
  if (end && all.length > Math.max(1, chartsIn(end).length)) return failed(`there are ${all.length} charts`);
  // Each value with its label, in any order: a summary of the agent's own may list them differently.
  const plotted = (view: OfficeView, values = '', categories?: string): string => {
    const labels = check.categories ? pointsOf(view, categories ?? '') : undefined;
    const points = pointsOf(view, values).flatMap((it, i) =>
      it === '' ? [] : `${labels?.[i] ?? ''}\0${it}`,
    );
    return (labels ? points.sort() : points).join('\n');
  };
  const wanted = check.values.map((it) => plotted(end ?? graded, it, check.categories)).sort();
  const faultsOf = ({ chart }: { chart: Chart }): string[] => {
    const series = chart.series ?? [];
    const isAsWritten =
      series.map((it) => it.values).join() === check.values.join() &&
      (!check.categories || series[0]?.categories === check.categories);
    const found = series
      .map((it) => plotted(graded, it.values, it.categories ?? series[0]!.categories))
      .sort();
    const titles = (['title', 'x_title', 'y_title'] as const).filter(
      (it) =>
        check[it] &&
        !(check[it] === '*' ? chart[it]?.trim() : plainWords(chart[it] ?? '') === plainWords(check[it])),
    );
    return [
      ...(check.types && !check.types.includes(chart.type) ? [`it is a ${chart.type} chart`] : []),
      ...(isAsWritten || found.join('\n\n') === wanted.join('\n\n')
        ? []
        : [
            `it plots ${list(series.map((it) => it.values ?? 'nothing')) || 'nothing'} by ${series[0]?.categories ?? 'no labels'}`,
          ]),
      ...titles.map((it) => `its ${fieldWords(it)} is ${shown(chart[it] ?? 'missing')}`),
      ...(check.with ?? []).filter((it) => !hasFeature(chart, it)).map((it) => `${fieldWords(it)} is off`),
      ...(check.without ?? []).filter((it) => hasFeature(chart, it)).map((it) => `${fieldWords(it)} is on`),
    ];
  };
  const placed = all.filter(
    (it) =>
      (check.sheet ?? it.sheet) === it.sheet &&
      (check.slide ?? it.slide) === it.slide &&
      !(check.new_sheet && sheetNamed(states.seed as Workbook, it.sheet ?? '')),
  );
  return nearest(placed.map(faultsOf), 'there is no chart there');
}

export function gradePivot(check: ChartCheckOf<'pivot'>, input: GradeInput): Outcome {
  const { graded, seed } = statesOf<Workbook>(check.file, input, ['workbook']);
  const sorted = (names: string[] = []): string => [...names].sort().join(', ');
  const faultsOf = (pivot: Pivot): string[] => {
    const by = [...(pivot.rows ?? []), ...(pivot.columns ?? [])];
    const values = pivot.values ?? [];
    const isFound = (wanted: (typeof check.values)[number]): boolean =>
      values.some(
        (it) =>
          it.function === wanted.function &&
          it.field === (wanted.field ?? it.field) &&
          it.shown_as === wanted.shown_as,
      );
    return [
      ...(sorted(by) === sorted(check.by) ? [] : [`it groups by ${sorted(by) || 'nothing'}`]),
      ...(values.length === check.values.length && check.values.every(isFound)
        ? []
        : [`it gives ${list(values.map((it) => `the ${it.function} of ${it.field}`)) || 'no values'}`]),
      ...(check.filters ?? [])
        .filter((it) => !pivot.filters?.includes(it))
        .map((it) => `it has no filter on ${it}`),
      ...(check.source && !takesRows(graded, pivot.source ?? '', check.source)
        ? [`it reads ${pivot.source}`]
        : []),
    ];
  };
  const sheets = graded.sheets.filter(
    (it) =>
      !it.hidden && (check.sheet ?? it.name) === it.name && !(check.new_sheet && sheetNamed(seed, it.name)),
  );
  return nearest(sheets.flatMap((it) => it.pivots ?? []).map(faultsOf), 'there is no pivot table there');
}

/** Its fields show that it has the right columns. A source given by a name is taken on trust. */
function takesRows(book: Workbook, source: string, wanted: string): boolean {
  const [found, needed] = [splitSheet(source), splitSheet(wanted)];
  const sheet = sheetNamed(book, needed.sheet ?? '');
  if (!found.sheet || !sheet) return true;
  const lastRow = (range: string): number =>
    Math.min(areaOf(range).row + areaOf(range).rows, Layout.of(sheet).rows.length);
  return found.sheet === needed.sheet && lastRow(found.range) >= lastRow(needed.range);
}
