import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { ifSet, lookUp, numberOf } from '../../compact';
import { chart, valueList } from '../chart';
import type { Chart, Series } from '../model';
import { columnIndex, fromOdfRange, plainRange, rowIndex } from '../references';
import { at, attributesAt, find, findAll, type Attributes, type Maybe } from '../xml';
import { linesOf } from './runs';
import { OdfStyles } from './styles';

const TYPES = { circle: 'pie', ring: 'doughnut', 'filled-radar': 'radar' };
const LEGENDS = { start: 'left', end: 'right', 'top-end': 'right' };
const OWN_TABLE = 'local-table';

/** Undefined when the embedded document is not a chart. */
export function readChart(root: Maybe): Chart | undefined {
  const element = at(root, 'office:body', 'office:chart', 'chart:chart');
  if (!element) return undefined;
  const styles = new OdfStyles(undefined, root);
  const styleOf = (part: Maybe): Attributes =>
    styles.style('chart', part?.attributes['chart:style-name']).box;
  const plot = at(element, 'chart:plot-area');
  const layout = styleOf(plot);
  const kind = element.attributes['chart:class']?.replace('chart:', '') ?? '';
  const [x, y] = ['x', 'y'].map((dimension) =>
    childElements(plot, 'chart:axis').find((it) => it.attributes['chart:dimension'] === dimension),
  );
  const series = childElements(plot, 'chart:series');
  return chart({
    type: kind === 'bar' && layout['chart:vertical'] !== 'true' ? 'column' : (lookUp(TYPES, kind) ?? kind),
    stacked: layout['chart:percentage'] === 'true' ? 'percent' : layout['chart:stacked'] === 'true',
    title: linesOf(at(element, 'chart:title')) || undefined,
    x_title: linesOf(at(x, 'chart:title')) || undefined,
    y_title: linesOf(at(y, 'chart:title')) || undefined,
    y_min: numberOf(styleOf(y)['chart:minimum']),
    y_max: numberOf(styleOf(y)['chart:maximum']),
    legend: ifSet(at(element, 'chart:legend'), ({ attributes }) => {
      const position = attributes['chart:legend-position'] ?? 'end';
      return lookUp(LEGENDS, position) ?? position;
    }),
    data_labels: series.some((it) => (styleOf(it)['chart:data-label-number'] ?? 'none') !== 'none'),
    series: series.map((it) => readSeries(it, element)),
  });
}

function readSeries(series: XmlElement, element: XmlElement): Series {
  const source = (range: string): string =>
    range.startsWith(OWN_TABLE) ? ownValues(element, range) : plainRange(fromOdfRange(range));
  const categories = at(series, 'chart:domain') ?? find(element, 'chart:categories');
  return {
    name: ifSet(series.attributes['chart:label-cell-address'], source),
    values: ifSet(series.attributes['chart:values-cell-range-address'], source),
    categories: ifSet(attributesAt(categories)['table:cell-range-address'], source),
    trend_line: at(series, 'chart:regression-curve') !== undefined,
  };
}

/** A chart in a text or on a slide keeps its data in a table of its own. */
function ownValues(element: XmlElement, range: string): string {
  const [first = '', last = first] = plainRange(fromOdfRange(range, { withSheet: false })).split(':');
  const values = findAll(element, 'table:table-row')
    .slice(rowIndex(first), rowIndex(last) + 1)
    .flatMap((row) => childElements(row).slice(columnIndex(first), columnIndex(last) + 1))
    .map((cell) => cell.attributes['office:value'] ?? linesOf(cell));
  return valueList(values);
}
