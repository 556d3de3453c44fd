import { textOf } from '../file';
import type { Lens } from '../lens';
import { readComponents } from './components';
import { readExpression } from './expression';
import { isExpression, isOutline } from './kind';

/** Text formats that nest records, whose lines alone would not say which record a value belongs to. */
export const lens: Lens = {
  name: 'outline',
  comparison: { isStored: true, storesNumbersAsText: true },
  accepts: isOutline,
  read: (file) => (isExpression(file) ? readExpression : readComponents)(textOf(file)),
};
