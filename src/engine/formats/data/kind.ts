import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

export function isData(file: ParsedFile): boolean {
  return ['yaml', 'yml', 'toml', 'jsonl', 'ndjson'].includes(extensionOf(file));
}
