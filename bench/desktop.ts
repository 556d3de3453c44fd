import jpeg from 'jpeg-js';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mbox, message, pdf, scene } from '../src/engine/testing-desktop';
import type { Figure } from './figure';
import { node, runOnce, sideBySide, type Command } from './processes';

type Files = Record<string, string | Uint8Array>;

interface Work {
  prompt: string;
  /** The usual size, and what it counts. */
  size: number;
  unit: string;
  /** `graded` is another right result. */
  states(size: number): Record<'seed' | 'end' | 'graded', Files>;
}

const ROUNDS = 3;

function range<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

const WORKS: Record<string, Work> = {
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

/** Whole processes, start-up and all, at the usual size and at ten times that. */
export function desktopFigures(scratch: string): Figure[] {
  return Object.entries(WORKS).flatMap(([name, { prompt, size, unit, states }]) => {
    const [usual, large] = [size, 10 * size].map((it) => {
      const folder = join(scratch, `${unit}-${it}`);
      for (const [state, files] of Object.entries(states(it))) {
        for (const [path, content] of Object.entries(files)) {
          const place = join(folder, state === 'graded' ? state : `capture/${state}`, path);
          mkdirSync(dirname(place), { recursive: true });
          writeFileSync(place, content);
        }
      }
      const exporting = (out: string): Command =>
        node(
          'lib/cli.js',
          'export',
          join(folder, 'capture'),
          join(folder, out),
          '--name',
          'task',
          '--prompt',
          prompt,
        );
      runOnce(exporting('bundle'));
      return {
        export: { ...exporting('timed'), makes: join(folder, 'timed') },
        verifier: node(join(folder, 'bundle/verifiers/task.mjs'), '--home', join(folder, 'graded')),
      };
    });
    return (['export', 'verifier'] as const).map((work) => {
      const costs = sideBySide({ usual: usual![work], large: large![work] }, ROUNDS);
      const seconds = (costs.large.ms / 1000).toFixed(1);
      return {
        work: `${name}, ${size} to ${10 * size} ${unit}: ${work}'s time (${seconds} s)`,
        value: costs.large.ms / costs.usual.ms,
        unit: '×',
        bar: 12,
      };
    });
  });
}
