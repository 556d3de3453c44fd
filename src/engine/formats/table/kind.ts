import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

export function isTable(file: ParsedFile): boolean {
  return ['csv', 'tsv', 'tab'].includes(extensionOf(file));
}
