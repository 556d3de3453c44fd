import type { XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { compact, numberOf, unless } from '../../compact';
import { normalFormula, rangeOf, shiftFormula } from '../../office/references';
import { tenths, whole } from '../../office/units';
import { at, flag } from '../../office/xml';
import { richCell, type Grid } from '../grid';
import type { CellContent, CellFormat } from '../model';
import { normalNumberFormat, temporalKind } from '../number-format';
import { numberValue, withFormula, type Epoch } from '../values';
import { markedRuns } from './markup';
import { DEFAULT_FONT, type Region } from './styles';

const [BOOLEAN, INTEGER, FLOAT, ERROR] = ['20', '30', '40', '50'];

export function readLines(sheet: XmlElement, grid: Grid): void {
  for (const [axis, list] of [
    ['columns', 'gnm:Cols'],
    ['rows', 'gnm:Rows'],
  ] as const) {
    for (const { attributes } of childElements(at(sheet, list))) {
      const size = flag(attributes.HardSize) ? numberOf(attributes.Unit) : undefined;
      grid.describe(axis, Number(attributes.No), Number(attributes.Count ?? 1), {
        ...(axis === 'columns' ? { width: whole(size) } : { height: tenths(size) }),
        hidden: flag(attributes.Hidden),
        group: unless(numberOf(attributes.OutlineLevel), 0),
      });
    }
  }
}

export function readCells(sheet: XmlElement, regions: readonly Region[], epoch: Epoch, grid: Grid): void {
  const formatAt = formatFinder(regions);
  const shared = new Map<string | undefined, { formula: string; row: number; column: number }>();
  const cells = childElements(at(sheet, 'gnm:Cells')).sort(
    (a, b) => Number(a.attributes.Row) - Number(b.attributes.Row),
  );
  for (const element of cells) {
    const { Row, Col, ValueType, ValueFormat, ExprID, Rows, Cols } = element.attributes;
    const [row, column] = [Number(Row), Number(Col)];
    const text = wholeText(element);
    // A date that was typed carries its format itself, unless the cell has one.
    const typed = ValueFormat?.startsWith('@[') ? undefined : normalNumberFormat(ValueFormat);
    const format = { ...compact({ number_format: typed }), ...formatAt(row, column) };
    const first = shared.get(ExprID);
    let content: CellContent;
    if (first && !text)
      content = withFormula({}, shiftFormula(first.formula, row - first.row, column - first.column));
    else if (ValueType === undefined && text.startsWith('=')) {
      const formula = normalFormula(text);
      if (ExprID) shared.set(ExprID, { formula, row, column });
      content = {
        ...withFormula({}, formula),
        ...(Rows && { array: rangeOf(row, column, Number(Rows), Number(Cols)) }),
      };
    } else content = valueOf(ValueType, text, format, epoch);
    if (ValueFormat?.startsWith('@['))
      grid.set(row, column, richCell(markedRuns(text, ValueFormat, format), format, DEFAULT_FONT));
    else if (content.value !== '') grid.set(row, column, { ...content, ...format });
  }
  for (const region of regions) grid.paint(region, region.format);
}

function valueOf(type: string | undefined, text: string, format: CellFormat, epoch: Epoch): CellContent {
  if (type === BOOLEAN) return { value: text === 'TRUE' };
  if (type === ERROR) return { value: text, type: 'error' };
  const number = type === FLOAT || type === INTEGER ? numberOf(text) : undefined;
  return number === undefined
    ? { value: text }
    : numberValue(number, temporalKind(format.number_format), epoch);
}

/** Must be asked row by row from the top, so that it looks only among the regions that cross the row. */
function formatFinder(regions: readonly Region[]): (row: number, column: number) => CellFormat | undefined {
  const waiting = [...regions].sort((a, b) => b.row - a.row);
  let crossing: Region[] = [];
  let current = -1;
  return (row, column) => {
    if (row !== current) {
      while (waiting.length > 0 && waiting.at(-1)!.row <= row) crossing.push(waiting.pop()!);
      crossing = crossing.filter((it) => row < it.row + it.rows);
      current = row;
    }
    return crossing.find((it) => column >= it.column && column < it.column + it.columns)?.format;
  };
}
