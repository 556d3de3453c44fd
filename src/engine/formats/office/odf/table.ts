import { LimitError } from '../../../base/limits';
import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { compact, numberOf, unless } from '../../compact';
import type { TableCell, TextTable } from '../model';
import { color, points, WHITE, whole } from '../units';
import { at, findAll } from '../xml';
import { bordersOf } from './formats';
import type { OdfStyles, Style } from './styles';

const MOST_REPEATS = 1024;

/** How many rows or columns the element stands for. */
export function repeatOf({ attributes }: XmlElement): number {
  const count = attributes['table:number-columns-repeated'] ?? attributes['table:number-rows-repeated'];
  return count === undefined ? 1 : Math.max(1, parseInt(count) || 1);
}

function expanded<T>(elements: XmlElement[], read: (element: XmlElement) => T): T[] {
  return elements.flatMap((element) => {
    if (repeatOf(element) > MOST_REPEATS)
      throw new LimitError(`a table repeats a part more than ${MOST_REPEATS} times`);
    return new Array<T>(repeatOf(element)).fill(read(element));
  });
}

/** A table in a text or on a slide. A cell that a merge covers is left out. */
export function readTable(
  table: XmlElement,
  styles: OdfStyles,
  readContent: (cell: XmlElement, style: Style) => TableCell,
): TextTable {
  const readCell = (cell: XmlElement, row: XmlElement): TableCell => {
    const { attributes } = cell;
    const style = styles.style(
      'table-cell',
      attributes['table:style-name'] ?? row.attributes['table:default-cell-style-name'],
    );
    const { box, paragraph } = style;
    const fill =
      box['draw:fill'] === 'none' ? undefined : (box['draw:fill-color'] ?? box['fo:background-color']);
    return compact({
      ...readContent(cell, style),
      column_span: unless(numberOf(attributes['table:number-columns-spanned']), 1),
      row_span: unless(numberOf(attributes['table:number-rows-spanned']), 1),
      fill: unless(color(fill), WHITE) || undefined,
      borders: bordersOf(box) ?? bordersOf(paragraph),
      vertical_align: unless(
        box['style:vertical-align'] ?? box['draw:textarea-vertical-align'],
        '',
        'top',
        'automatic',
      ),
    });
  };
  const parts = findAll(table, 'table:table-column', 'table:table-row');
  const columns = expanded(
    parts.filter((it) => it.name === 'table:table-column'),
    ({ attributes }) => ({
      width:
        whole(
          points(styles.style('table-column', attributes['table:style-name']).box['style:column-width']),
        ) ?? 0,
    }),
  );
  const repeated = childElements(at(table, 'table:table-header-rows'));
  const rows = expanded(
    parts.filter((it) => it.name === 'table:table-row'),
    (row) => ({
      cells: expanded(childElements(row, 'table:table-cell'), (cell) => readCell(cell, row)),
      ...compact({ repeated: repeated.includes(row) }),
    }),
  );
  const align = unless(
    styles.style('table', table.attributes['table:style-name']).box['table:align'],
    'left',
    'margins',
  );
  return { ...compact({ columns, align }), rows };
}
