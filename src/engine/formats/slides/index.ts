import type { Lens } from '../lens';
import { officeComparison } from '../office/comparison';
import { isSlides, odfKind } from '../office/kind';
import { variations } from '../office/text-variations';
import { readOdp } from './odp/index';
import { readPptx } from './pptx/index';

export const lens: Lens = {
  name: 'slides',
  comparison: officeComparison('slides'),
  variations,
  accepts: isSlides,
  read: (file) => (odfKind(file) ? readOdp(file) : readPptx(file)),
};
