import jpeg from 'jpeg-js';
import { mbox, message, pdf, scene } from '../src/engine/testing-desktop';
import type { Files, Work } from './growth';

function range<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export const DESKTOP_EDITS: Record<string, Work> = {
  'A photo darkened': {
    prompt: 'Darken Pictures/a.jpg, and save it as dark.jpg.',
    size: 1.2,
    unit: 'megapixels',
    states(megapixels) {
      const height = Math.round(Math.sqrt(megapixels * 750_000));
      const pixels = scene(Math.round((height * 4) / 3), height);
      const photo = (light: number): Uint8Array =>
        jpeg.encode({ ...pixels, data: pixels.data.map((it) => it * light) }, 85).data;
      const seed = { 'Pictures/a.jpg': photo(1) };
      return {
        seed,
        end: { ...seed, 'Pictures/dark.jpg': photo(0.6) },
        graded: { ...seed, 'Pictures/dark.jpg': photo(0.8) },
      };
    },
  },
  'A page dropped from a PDF': {
    prompt: 'Remove the first page of Documents/a.pdf.',
    size: 300,
    unit: 'pages',
    states(count) {
      const pages = range(count, (page) =>
        range(30, (line) => `Line ${line} of page ${page} has a few more words in it`).join('\n'),
      );
      const file = (from: number, producer?: string): Files => ({
        'Documents/a.pdf': pdf(pages.slice(from), producer),
      });
      return { seed: file(0), end: file(1), graded: file(1, 'Another') };
    },
  },
  'A tenth of a mailbox filed': {
    prompt: 'In Thunderbird, file every tenth message under Kept.',
    size: 1000,
    unit: 'messages',
    states(count) {
      const all = range(count, (id) => message(id, { text: 'A line of a message.\n'.repeat(40) }));
      const folders = (inbox: string[], kept: string[]): Files => ({
        '.thunderbird/p/Mail/Inbox': mbox(...inbox),
        '.thunderbird/p/Mail/Kept': mbox(...kept),
      });
      const [left, filed] = [all.filter((_, id) => id % 10 > 0), all.filter((_, id) => id % 10 === 0)];
      return { seed: folders(all, []), end: folders(left, filed), graded: folders(left, filed.toReversed()) };
    },
  },
  'Files moved': {
    prompt: 'Move everything in Downloads to Documents/Sorted.',
    size: 300,
    unit: 'files',
    states(count) {
      const into = (folder: string): Files =>
        Object.fromEntries(range(count, (i) => [`${folder}/${i}.pdf`, pdf([`Invoice ${i}`])]));
      return { seed: into('Downloads'), end: into('Documents/Sorted'), graded: into('Documents/Sorted') };
    },
  },
};
