import { startsWithBytes } from '../../base/bytes';
import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

export function isTar(bytes: Uint8Array): boolean {
  return startsWithBytes(bytes.subarray(257, 262), 'ustar');
}

export function isArchive(file: ParsedFile): boolean {
  return isTar(file.bytes) || (['zip', 'cbz'].includes(extensionOf(file)) && file.entries !== undefined);
}
