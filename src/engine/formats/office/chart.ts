import { numberOf } from '../../base/number';
import { compact, ifSet } from '../compact';
import type { Chart } from './model';

const WITHOUT_AXES = ['pie', 'doughnut'];

/** Drops what the chart's type cannot show, which writers keep or lose as they please. */
export function chart(fields: Chart): Chart {
  const axes = WITHOUT_AXES.includes(fields.type)
    ? { x_title: undefined, y_title: undefined, y_min: undefined, y_max: undefined, stacked: undefined }
    : {};
  return compact({ ...fields, ...axes, series: fields.series?.map(compact) });
}

/** The values that a chart keeps itself, with each number in its shortest spelling. */
export function valueList(values: readonly string[]): string {
  return values
    .filter((it) => it !== '' && it !== 'NaN')
    .map((it) => ifSet(numberOf(it), (number) => Number(number.toPrecision(15))) ?? it)
    .join(', ');
}
