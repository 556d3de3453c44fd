import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { compact, numberOf, unless } from '../../compact';
import type { TableCell, TextTable } from '../../office/model';
import { alignment } from '../../office/text';
import { borders, WHITE, whole, type Side } from '../../office/units';
import { at, attributesAt, findAll, flag, isOn } from '../../office/xml';
import { borderOf, shading, twips, valueAt } from './formats';
import type { DocxStyles } from './styles';

/** The bits by which older files say which parts of a table's style are on. */
const LOOK_BITS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};

interface Place {
  row: number;
  column: number;
  edges: Record<Side, boolean>;
}

export function readTable(
  table: XmlElement,
  styles: DocxStyles,
  readContent: (cell: XmlElement, styleParts: XmlElement[]) => TableCell,
): TextTable {
  const chain = styles.chain(valueAt(table, 'tblPr', 'tblStyle'));
  const outlines = [...chain, table].map((it) => at(it, 'tblPr', 'tblBorders'));
  const rows = findAll(table, 'tr').filter((row) => !at(row, 'trPr', 'del'));
  const mergeStarts = new Map<number, TableCell>();
  const readRow = (element: XmlElement, row: number): TextTable['rows'][number] => {
    let next = 0;
    const cells = findAll(element, 'tc').flatMap((source, index, all) => {
      const span = numberOf(valueAt(source, 'tcPr', 'gridSpan')) ?? 1;
      const column = (next += span) - span;
      const above = mergeStarts.get(column);
      if (above && at(source, 'tcPr', 'vMerge') && valueAt(source, 'tcPr', 'vMerge') !== 'restart') {
        above.row_span = (above.row_span ?? 1) + 1;
        return [];
      }
      const edges = {
        top: row === 0,
        bottom: row === rows.length - 1,
        left: index === 0,
        right: index === all.length - 1,
      };
      const styleParts = [...chain, ...conditionalParts(table, chain, { row, column, edges })];
      const layers = [...styleParts, source].map((it) => at(it, 'tcPr'));
      const lineAt = (side: Side): string | false | undefined => {
        const inner = side === 'top' || side === 'bottom' ? 'insideH' : 'insideV';
        const lines = [
          ...outlines.map((it) => borderOf(it, edges[side] ? side : inner)),
          ...layers.map((it) => borderOf(at(it, 'tcBorders'), side)),
        ];
        return lines.findLast((it) => it !== undefined);
      };
      const vertical = valueAt(source, 'tcPr', 'vAlign');
      const cell = compact({
        ...readContent(source, styleParts),
        column_span: unless(span, 1),
        fill:
          unless(
            layers.map(shading).findLast((it) => it !== undefined),
            WHITE,
          ) || undefined,
        borders: borders(lineAt),
        vertical_align: vertical === 'center' ? 'middle' : unless(vertical, 'top'),
      });
      mergeStarts.set(column, cell);
      return [cell];
    });
    return { cells, ...compact({ repeated: isOn(at(element, 'trPr'), 'tblHeader') }) };
  };
  const columns = childElements(at(table, 'tblGrid'), 'gridCol').map((it) => ({
    width: whole(twips(it.attributes.w)) ?? 0,
  }));
  const align =
    alignment([...chain, table].map((it) => valueAt(it, 'tblPr', 'jc')).findLast(Boolean)) || undefined;
  return { ...compact({ columns, align }), rows: rows.map(readRow) };
}

function conditionalParts(
  table: XmlElement,
  chain: XmlElement[],
  { row, column, edges }: Place,
): XmlElement[] {
  const look = attributesAt(table, 'tblPr', 'tblLook');
  const has = (name: keyof typeof LOOK_BITS): boolean =>
    flag(look[name]) ?? (parseInt(look.val ?? '04a0', 16) & LOOK_BITS[name]) !== 0;
  const band = (index: number): number => (index % 2) + 1;
  const kinds = [
    !has('noVBand') && `band${band(column - Number(has('firstColumn')))}Vert`,
    !has('noHBand') && `band${band(row - Number(has('firstRow')))}Horz`,
    has('firstColumn') && edges.left && 'firstCol',
    has('lastColumn') && edges.right && 'lastCol',
    has('firstRow') && edges.top && 'firstRow',
    has('lastRow') && edges.bottom && 'lastRow',
  ];
  const parts = chain.flatMap((style) => childElements(style, 'tblStylePr'));
  return kinds.flatMap((kind) => parts.filter((it) => it.attributes.type === kind));
}
