import { compact } from '../compact';
import type { Chart } from './model';

const WITHOUT_AXES = ['pie', 'doughnut'];

/** Drops what the chart's type cannot show, which writers keep or lose as they please. */
export function chart(fields: Chart): Chart {
  const axes = WITHOUT_AXES.includes(fields.type)
    ? { x_title: undefined, y_title: undefined, stacked: undefined }
    : {};
  return compact({ ...fields, ...axes, series: fields.series?.map(compact) });
}
