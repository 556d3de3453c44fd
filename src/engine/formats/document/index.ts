import { odfKind } from '../office/odf/package';
import { isOoxml } from '../office/ooxml/package';
import type { Lens } from '../lens';
import { isAbw, readAbw } from './abw';
import { readDocx } from './docx/index';
import { readOdt } from './odt';

export const documentLens: Lens = {
  name: 'document',
  accepts: (file) => odfKind(file) === 'text' || isOoxml(file, 'word') || isAbw(file),
  read: (file) => (odfKind(file) ? readOdt(file) : file.entries ? readDocx(file) : readAbw(file)),
};
