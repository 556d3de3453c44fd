import { odfKind } from '../office/odf/package';
import { isOoxml } from '../office/ooxml/package';
import type { Lens } from '../lens';
import { isGnumeric, readGnumeric } from './gnumeric/index';
import { readOds } from './ods/index';
import { readXlsx } from './xlsx/index';

export const workbookLens: Lens = {
  name: 'workbook',
  accepts: (file) => odfKind(file) === 'spreadsheet' || isOoxml(file, 'xl') || isGnumeric(file),
  read: (file) => (odfKind(file) ? readOds(file) : file.entries ? readXlsx(file) : readGnumeric(file)),
};
