import { numberOf } from '../../base/number';
import { address } from '../office/references';
import type { Cell, Workbook } from '../workbook/model';
import { columnKeys } from './column-keys';
import type { Table } from './index';

const known = new WeakMap<Table, Workbook>();

/** A delimited file as a spreadsheet opens it, so that its rows are compared as a sheet's are. */
export function asWorkbook(view: Workbook | Table): Workbook {
  if ('sheets' in view) return view;
  const found = known.get(view);
  if (found) return found;
  const cells: Record<string, Cell> = {};
  const keys = columnKeys(view.header);
  [
    view.header,
    ...view.rows.map((row) => [...new Set([...keys, ...Object.keys(row)])].map((key) => row[key] ?? '')),
  ].forEach((texts, row) =>
    texts.forEach((text, column) => {
      // 007 is a code, and loses its meaning as a number.
      if (text)
        cells[address(row, column)] = { value: /^0\d|\d{16}/.test(text) ? text : (numberOf(text) ?? text) };
    }),
  );
  return known.set(view, { sheets: [{ name: '', cells }] }).get(view)!;
}
