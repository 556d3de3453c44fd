import type { XmlElement } from '../../types';
import { childElements } from '../../xml/tree';
import { compact, lookUp, numberOf, unless } from '../../compact';
import type { TableCell, TextTable } from '../../office/model';
import { story } from '../../office/text';
import { border, borders, EMU_PER_POINT, pointsFrom, WHITE, whole } from '../../office/units';
import { at, attributesAt, flag, textAt, type Maybe } from '../../office/xml';
import { fillIn, fillOf, type Scene } from './paint';
import { readParagraphs } from './text';

export const ANCHORS = { t: 'top', ctr: 'middle', b: 'bottom' };

export function readTable(table: XmlElement, scene: Scene): TextTable {
  const look = attributesAt(table, 'tblPr');
  const style = childElements(scene.tableStyles).find(
    (it) => it.attributes.styleId === textAt(table, 'tblPr', 'tableStyleId'),
  );
  const rows = childElements(table, 'tr').map((element, row, allRows) => {
    const cells = childElements(element, 'tc').flatMap((cell, column, all) => {
      if (flag(cell.attributes.hMerge) || flag(cell.attributes.vMerge)) return [];
      const parts = [
        'wholeTbl',
        flag(look.bandRow) && `band${((row - Number(flag(look.firstRow) ?? 0)) % 2) + 1}H`,
        flag(look.firstCol) && column === 0 && 'firstCol',
        flag(look.lastCol) && column === all.length - 1 && 'lastCol',
        flag(look.firstRow) && row === 0 && 'firstRow',
        flag(look.lastRow) && row === allRows.length - 1 && 'lastRow',
      ];
      return [
        readCell(
          cell,
          parts.map((name) => (name ? at(style, name) : undefined)),
          scene,
        ),
      ];
    });
    return { cells };
  });
  const columns = childElements(at(table, 'tblGrid')).map((it) => ({
    width: whole(pointsFrom(it.attributes.w, EMU_PER_POINT)) ?? 0,
  }));
  return { columns, rows };
}

function readCell(cell: XmlElement, styleParts: Maybe[], scene: Scene): TableCell {
  const formats = styleParts.map((part) => ({
    format: {
      bold: flag(attributesAt(part, 'tcTxStyle').b),
      color: scene.theme.color(at(part, 'tcTxStyle')),
    },
  }));
  const fills = [...styleParts.map((part) => at(part, 'tcStyle', 'fill')), at(cell, 'tcPr')].map(fillIn);
  const inherited = [
    at(scene.presentation.root, 'defaultTextStyle'),
    at(scene.parents[0], 'txStyles', 'otherStyle'),
    ...formats,
  ];
  return compact({
    ...story(readParagraphs(at(cell, 'txBody'), inherited, scene)),
    column_span: unless(numberOf(cell.attributes.gridSpan), 1),
    row_span: unless(numberOf(cell.attributes.rowSpan), 1),
    fill: unless(fillOf(fills.findLast(Boolean), scene), WHITE),
    borders: borders((side) => {
      const line = at(cell, 'tcPr', `ln${side[0]!.toUpperCase()}`);
      const paint = fillOf(fillIn(line), scene);
      return (
        paint &&
        border(
          pointsFrom(line?.attributes.w, EMU_PER_POINT) ?? 0,
          attributesAt(line, 'prstDash').val ?? '',
          paint,
        )
      );
    }),
    vertical_align: unless(lookUp(ANCHORS, attributesAt(cell, 'tcPr').anchor), 'top'),
  });
}
