import { textOf } from '../file';
import type { Lens } from '../lens';
import { readComponents } from './components';
import { readExpression } from './expression';
import { readFigure } from './figure';
import { isExpression, isFigure, isOutline } from './kind';

/** Text formats that nest records, whose lines alone would not say which record a value belongs to. */
export const lens: Lens = {
  name: 'outline',
  comparison: { isStored: true, storesNumbersAsText: true, unordered: ['objects'] },
  accepts: isOutline,
  read: (file) =>
    isExpression(file)
      ? readExpression(textOf(file))
      : isFigure(file)
        ? readFigure(textOf(file))
        : readComponents(file),
};
