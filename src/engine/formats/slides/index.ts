import { odfKind } from '../office/odf/package';
import { isOoxml } from '../office/ooxml/package';
import type { Lens } from '../lens';
import { readOdp } from './odp/index';
import { readPptx } from './pptx/index';

export const slidesLens: Lens = {
  name: 'slides',
  accepts: (file) => ['presentation', 'graphics'].includes(odfKind(file) ?? '') || isOoxml(file, 'ppt'),
  read: (file) => (odfKind(file) ? readOdp(file) : readPptx(file)),
};
