import { zipSync } from 'fflate';
import type { FileVariation, Varied } from '../variations';
import type { Archive } from './model';

const REPACKED_BYTES = 4 * 1024 * 1024;

export function archiveVariations({ file, view: { files } }: Varied<Archive>): FileVariation[] {
  const [first, ...rest] = files;
  if (!first) return [];
  const variations: FileVariation[] = [
    { code: 'entry_lost', words: `lacks ${first.name}`, label: 'wrong', view: { files: rest } },
    {
      code: 'entry_emptied',
      words: `holds something else as ${first.name}`,
      label: 'wrong',
      view: { files: [{ ...first, content: '' }, ...rest] },
    },
    {
      code: 'entry_added',
      words: 'holds a further file',
      label: 'wrong',
      view: { files: [...files, { ...first, name: `${first.name} (copy)` }] },
    },
  ];
  if (!file.entries || files.reduce((sum, { size }) => sum + size, 0) > REPACKED_BYTES) return variations;
  const entries = Object.fromEntries([...file.entries].reverse().map(([name, { bytes }]) => [name, bytes]));
  const bytes = zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1, 12) });
  return [
    ...variations,
    { code: 'repacked', words: 'is packed by another tool, in another order', label: 'harmless', bytes },
  ];
}
