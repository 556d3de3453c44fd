import type { XmlElement } from '../../types';
import { ifSet, lookUp, numberOf, unless } from '../../compact';
import { FIELDS } from '../../office/text';
import { points, whole } from '../../office/units';
import { attributesAt, flag, textAt } from '../../office/xml';
import type { SheetPage } from '../model';
import { marginText } from '../sheet';
import { PAPERS } from './tables';

const CODES = {
  P: FIELDS.page,
  N: FIELDS.pages,
  D: FIELDS.date,
  T: FIELDS.time,
  F: FIELDS.file,
  A: FIELDS.sheet,
  '&': '&',
};

export function readPage(sheet: XmlElement): SheetPage {
  const { orientation, paperSize, scale, fitToWidth = 1, fitToHeight = 1 } = attributesAt(sheet, 'pageSetup');
  const fits = flag(attributesAt(sheet, 'sheetPr', 'pageSetUpPr').fitToPage);
  const margin = (side: string): number | undefined =>
    ifSet(attributesAt(sheet, 'pageMargins')[side], (inches) => whole(points(`${inches}in`)));
  return {
    orientation: orientation === 'landscape' ? orientation : undefined,
    paper: unless(lookUp(PAPERS, paperSize) ?? paperSize, 'A4'),
    margin_left: margin('left'),
    margin_right: margin('right'),
    centered: flag(attributesAt(sheet, 'printOptions').horizontalCentered),
    scale: fits ? undefined : unless(numberOf(scale), 100),
    fit: fits ? { wide: Number(fitToWidth), tall: Number(fitToHeight) } : undefined,
    header: readMargin(textAt(sheet, 'headerFooter', 'oddHeader')),
    footer: readMargin(textAt(sheet, 'headerFooter', 'oddFooter')),
  };
}

function readMargin(codes = ''): string | undefined {
  const parts = ['', '', ''];
  let side = 1;
  for (const [token, code] of codes.matchAll(/&("[^"]*"|\d+|K[\da-fA-F+-]{6}|.)|[^&]+/g)) {
    if (code && 'LCR'.includes(code)) side = 'LCR'.indexOf(code);
    else parts[side] += code ? (lookUp(CODES, code) ?? '') : token;
  }
  return marginText(parts);
}
