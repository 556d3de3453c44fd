import { isSlides, odfKind } from '../office/kind';
import type { Lens } from '../lens';
import { readOdp } from './odp/index';
import { readPptx } from './pptx/index';

export const lens: Lens = {
  name: 'slides',
  accepts: isSlides,
  read: (file) => (odfKind(file) ? readOdp(file) : readPptx(file)),
};
