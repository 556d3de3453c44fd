import type { Lens } from '../lens';
import { officeComparison } from '../office/comparison';
import { isWorkbook, odfKind } from '../office/kind';
import { readGnumeric } from './gnumeric/index';
import { readOds } from './ods/index';
import { variations } from './variations';
import { readXlsx } from './xlsx/index';

export const lens: Lens = {
  name: 'workbook',
  comparison: officeComparison('workbook'),
  variations,
  accepts: isWorkbook,
  read: (file) => (odfKind(file) ? readOds(file) : file.entries ? readXlsx(file) : readGnumeric(file)),
};
