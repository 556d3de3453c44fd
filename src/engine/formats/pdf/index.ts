import type { Lens } from '../lens';
import { readAhead } from '../read-ahead';
import { isPdf } from './kind';

const pdfs = readAhead(async (bytes) => (await import('./read')).readPdf(bytes));

export const lens: Lens = {
  name: 'pdf',
  accepts: isPdf,
  isCostly: true,
  prepare: (file) => pdfs.prepare(file.bytes),
  read: (file) => pdfs.result(file.bytes),
};
