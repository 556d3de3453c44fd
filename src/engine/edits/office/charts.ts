import { jsonEqual } from '../../base/json-value';
import { hasFeature, type Feature } from '../../checks/charts/grade';
import type { ChartCheckOf } from '../../checks/charts/schema';
import { chartsIn, pointsOf, type OfficeView } from '../../formats/office/charts-in';
import type { Chart } from '../../formats/office/model';
import { sheetNamed } from '../../formats/workbook/layout';
import { quoted } from '../../pointer/words';
import type { Rule } from '../../diff/rule';
import type { OfficeFile } from './office-file';

const FEATURES: Record<Feature, RegExp> = {
  stacked: /stack/,
  legend: /legend|\bkey\b/,
  data_labels: /label|(values?|numbers?|percentages?) (on|above)/,
  trend_line: /trend/,
};

/** A chart that the seed has already was changed, not made, and is compared as it was recorded. */
export function recogniseCharts(file: OfficeFile<OfficeView>, rules: Rule[]): void {
  const { prompt, seed, end } = file;
  const [before, after] = [chartsIn(seed), chartsIn(end)];
  const made = after.filter(({ chart }) => !before.some((it) => jsonEqual(it.chart.series, chart.series)));
  if (made.length !== after.length - before.length) return;
  const { instruction } = prompt.evidence;
  for (const { chart, sheet, slide } of made) {
    const series = chart.series ?? [];
    const titleOf = (text: string | undefined, topic: RegExp): string | undefined => {
      if (
        text &&
        (prompt.quotes(text) ||
          (prompt.givesName(text) && /titl|call|nam|label|head/.test(instruction)) ||
          !prompt.isEnglish)
      )
        return text;
      return text && topic.test(instruction) ? '*' : undefined;
    };
    const spoken = (Object.keys(FEATURES) as Feature[]).filter(
      (it) => !prompt.isEnglish || FEATURES[it].test(instruction),
    );
    const [on, off] = [true, false].map((state) =>
      spoken.filter((it) => hasFeature(chart, it) === state && (state || it !== 'data_labels')),
    );
    const isBesideData = !!sheet && series.some((it) => it.values?.includes(sheet));
    const categories = series[0]?.categories;
    const check: ChartCheckOf<'chart'> = {
      kind: 'chart',
      file: file.path,
      types: typesOf(file, chart),
      values: series.map((it) => it.values ?? ''),
      categories: categories && pointsOf(end, categories).some(Boolean) ? categories : undefined,
      title: titleOf(chart.title, /\btitle/),
      x_title: titleOf(chart.x_title, /\bax[ei]s (title|label)|(label|title|name)\w* (\w+ ){0,2}ax[ei]s/),
      y_title: titleOf(chart.y_title, /\bax[ei]s (title|label)|(label|title|name)\w* (\w+ ){0,2}ax[ei]s/),
      with: on!.length > 0 ? on : undefined,
      without: off!.length > 0 ? off : undefined,
      sheet:
        sheet &&
        (isBesideData
          ? /same (sheet|tab)|this (sheet|tab)|beside|next to|below|under/.test(instruction)
          : prompt.givesName(sheet))
          ? sheet
          : undefined,
      new_sheet:
        (!!sheet &&
          'sheets' in seed &&
          !sheetNamed(seed, sheet) &&
          !prompt.givesName(sheet) &&
          prompt.asks('sheet')) ||
        undefined,
      slide,
    };
    // An axis that the prompt sets is beyond this check.
    if (series.length === 0 || ((chart.y_min ?? chart.y_max) !== undefined && /axis|scale/.test(instruction)))
      continue;
    if (
      file.add(
        `Add a ${chart.type} chart${chart.title ? ` titled ${quoted(chart.title)}` : ''}`,
        [check],
        rules,
      )
    )
      file.makesSomething = true;
  }
}

function typesOf(file: OfficeFile<OfficeView>, { type }: Chart): string[] | undefined {
  const { instruction } = file.prompt.evidence;
  // People call upright columns a bar chart.
  if (
    /^(bar|column)$/.test(type) &&
    /\bbars?\b/.test(instruction) &&
    !/horizontal|vertical|upright|sideways|column (chart|graph)/.test(instruction)
  )
    return ['column', 'bar'];
  if (
    !file.prompt.isEnglish ||
    /\b(bars?|columns? (chart|graph)|as columns|lines?|pie|do(ugh)?nut|scatter|xy|area|radar|net|bubble|slices?)\b/.test(
      instruction,
    )
  )
    return [type];
  const isDemanded = file.isDemanded(
    'chart-kind',
    `Must it be a ${type} chart?`,
    false,
    { text: 'Yes', add_to_prompt: `Make it a ${type} chart.`, example: { rejects: 'Another kind of chart' } },
    { text: 'No, any kind', example: { accepts: 'Another kind of chart', rejects: 'A chart of other data' } },
  );
  return isDemanded ? [type] : undefined;
}
