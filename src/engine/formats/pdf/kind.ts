import { startsWithBytes } from '../../base/bytes';
import type { ParsedFile } from '../types';

export function isPdf(file: ParsedFile): boolean {
  return !file.compression && startsWithBytes(file.bytes, '%PDF-');
}
