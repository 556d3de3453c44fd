import type { Lens } from '../lens';
import { officeComparison } from '../office/comparison';
import { isTextDocument, odfKind } from '../office/kind';
import { variations } from '../office/text-variations';
import { readAbw } from './abw';
import { readDocx } from './docx/index';
import { readOdt } from './odt';

export const lens: Lens = {
  name: 'document',
  comparison: officeComparison('document'),
  variations,
  accepts: isTextDocument,
  read: (file) => (odfKind(file) ? readOdt(file) : file.entries ? readDocx(file) : readAbw(file)),
};
