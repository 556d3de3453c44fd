import { childElements, wholeText } from '../../xml/tree';
import { ifSet, lookUp, numberOf } from '../../compact';
import { chart, valueList } from '../chart';
import type { Chart } from '../model';
import { plainRange } from '../references';
import { at, attributesAt, find, findAll, flag, textIn, type Maybe } from '../xml';
import type { Part } from './package';

const LEGENDS = { l: 'left', t: 'top', b: 'bottom' };
const STACKING = { stacked: true, percentStacked: 'percent' } as const;

/** In a workbook a series is its range; elsewhere it is the values that the chart keeps. */
export function readChart(part: Part | undefined, series: 'ranges' | 'values'): Chart {
  const element = at(part?.root, 'chart');
  const plot = childElements(at(element, 'plotArea'));
  const groups = plot.filter((it) => it.name.endsWith('Chart'));
  const kind = groups[0]?.name.replace(/(3D)?Chart$/, '') ?? 'other';
  const members = groups.flatMap((group) => childElements(group, 'ser'));
  const axes = childElements(groups[0], 'axId').map(({ attributes }) =>
    plot.find((it) => it.name.endsWith('Ax') && attributesAt(it, 'axId').val === attributes.val),
  );
  const source = (holder: Maybe): string | undefined => {
    const range = series === 'ranges' ? find(holder, 'f') : undefined;
    return range ? plainRange(wholeText(range)) : valueList(findAll(holder, 'v').map(wholeText)) || undefined;
  };
  const showsValues = (owner: Maybe): boolean | undefined =>
    ifSet(at(owner, 'dLbls'), (labels) =>
      ['showVal', 'showPercent'].some((it) => flag(attributesAt(labels, it).val)),
    );
  const isNamedAfterSeries = members.length === 1 && at(element, 'title') !== undefined;
  return chart({
    type: kind === 'bar' && attributesAt(groups[0], 'barDir').val !== 'bar' ? 'column' : kind,
    stacked: lookUp(STACKING, attributesAt(groups[0], 'grouping').val),
    title:
      titleOf(element) ?? (isNamedAfterSeries ? textIn(at(members[0], 'tx'), 'v') || undefined : undefined),
    x_title: titleOf(axes[0]),
    y_title: titleOf(axes[1]),
    y_min: numberOf(attributesAt(axes[1], 'scaling', 'min').val),
    y_max: numberOf(attributesAt(axes[1], 'scaling', 'max').val),
    legend: ifSet(
      at(element, 'legend'),
      (it) => lookUp(LEGENDS, attributesAt(it, 'legendPos').val) ?? 'right',
    ),
    data_labels: members.some((it) => showsValues(it) ?? showsValues(groups[0])),
    series: members.map((it) => ({
      name: source(at(it, 'tx')),
      values: source(at(it, 'val') ?? at(it, 'yVal')),
      categories: source(at(it, 'cat') ?? at(it, 'xVal')),
      trend_line: at(it, 'trendline') !== undefined,
    })),
  });
}

function titleOf(owner: Maybe): string | undefined {
  const lines = findAll(at(owner, 'title', 'tx'), 'p', 'pt');
  return lines.map((line) => textIn(line, 't', 'v')).join('\n') || undefined;
}
