// For tests alone.
import type { Recording } from '../../../engine/capture/types';
import { paragraphRows, slideRows } from './blocks';
import { comparedRows } from './compared';
import { documentFacts } from './facts';
import { gridRows } from './grid';
import { lineRows } from './lines';
import { treeRows } from './tree';
import type { Block, Mode, Path, Spot } from './types';

/** What can be clicked in the first rows of a view of the end. */
export function spotsIn(recording: Recording, file: string, mode: Mode, search = ''): Spot[] {
  const { lens, comparedLens } = documentFacts(recording, { file, state: 'end' });
  const question = { file, state: 'end', search, from: 0, count: 25 };
  const tree = { ...question, marks: {}, toggled: {} };
  const pathsOf = (block: Block): Path[] =>
    ('rows' in block ? block.rows.flat() : [block]).map(({ path }) => path);
  const paths = {
    picture: () => [],
    compared: () =>
      comparedRows(recording, question).rows.flatMap(({ after }) => (after?.path ? [after.path] : [])),
    lines: () => [],
    tree: () => treeRows(recording, tree).rows.map(({ path }) => path),
    fields: () => treeRows(recording, { ...tree, lens }).rows.map(({ path }) => path),
    grid: () =>
      gridRows(recording, { ...question, part: 0, fromColumn: 0, columnCount: 3 }).rows.flatMap(({ cells }) =>
        cells.map(({ path }) => path),
      ),
    paragraphs: () => paragraphRows(recording, question).rows.flatMap(pathsOf),
    slides: () =>
      slideRows(recording, question).rows.flatMap(({ shapes }) =>
        shapes.flatMap((it) => [it.path, ...it.blocks.flatMap(pathsOf)]),
      ),
  }[mode]();
  if (mode === 'lines') return lineRows(recording, question).rows.flatMap(({ spot }) => spot ?? []);
  return paths.map((path) => ({
    lens: mode === 'tree' ? undefined : mode === 'compared' ? comparedLens : lens,
    path,
  }));
}
