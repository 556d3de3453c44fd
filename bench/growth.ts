import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Figure } from './figure';
import { node, runOnce, sideBySide, type Command } from './processes';

export type Files = Record<string, string | Uint8Array>;

export interface Work {
  prompt: string;
  /** The usual size, and what it counts. */
  size: number;
  unit: string;
  /** `graded` is another right result. */
  states(size: number): Record<'seed' | 'end' | 'graded', Files>;
}

const ROUNDS = 3;

/** Whole processes, start-up and all, at the usual size and at ten times that. */
export function growthFigures(works: Record<string, Work>, scratch: string): Figure[] {
  return Object.entries(works).flatMap(([name, { prompt, size, unit, states }]) => {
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
