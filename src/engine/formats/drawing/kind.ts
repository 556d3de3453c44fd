import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

export function isDrawing(file: ParsedFile): boolean {
  return extensionOf(file) === 'dxf' && file.text !== undefined;
}
