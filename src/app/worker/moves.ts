import { utf8 } from '../../engine/base/bytes';
import { InputError } from '../../engine/base/errors';
import { openCapture } from '../../engine/capture/open';
import { screenshotOf } from '../../engine/capture/plain';
import { findFile, isContainedPath, memoryTree, readText, topFolders } from '../../engine/capture/tree';
import type { Layer, RecordingRef } from '../platform/model';
import { treeLayer } from './layer-tree';
import { treeFor } from './session';

const MANIFEST = 'capture.json';

async function movesLayer(moves: Layer['moves'], files: [string, Uint8Array][] = []): Promise<Layer> {
  return { ...(await treeLayer(memoryTree('moves', files))), folder: '', moves };
}

/** Gives a state another name, or with null takes it out of the capture. */
export async function stateMove(ref: RecordingRef, name: string, to: string | null): Promise<Layer> {
  const tree = await treeFor(ref);
  const moves: Layer['moves'] = [[name, to]];
  const picture = screenshotOf(tree, [name])?.path;
  if (picture) moves.push([picture, to && picture.replace(`${name}.`, () => `${to}.`)]);
  const file = topFolders(tree).includes(name) ? undefined : findFile(tree, MANIFEST);
  if (!file) return movesLayer(moves);
  // Each of REA's checkpoints builds on the one before, so it stays, under a name that is no label.
  const manifest = JSON.parse(await readText(tree, file));
  for (const checkpoint of manifest.state.checkpoints)
    if (checkpoint.name === name) checkpoint.name = to ?? `removed-${name}`;
  return movesLayer(moves, [[MANIFEST, utf8(JSON.stringify(manifest))]]);
}

/** Gives a file another path in every state. */
export async function fileMove(ref: RecordingRef, path: string, to: string): Promise<Layer> {
  const { tree, states } = await openCapture(await treeFor(ref));
  if (findFile(tree, MANIFEST))
    throw new InputError(`${ref.name} was recorded by REA, whose record of its files cannot be changed.`);
  if (!isContainedPath(to)) throw new InputError('Give a path inside the home, such as Documents/todo.txt.');
  if (states.some(({ files }) => files.has(to)))
    throw new InputError(`${ref.name} already has a file ${to}. Choose another name.`);
  return movesLayer(states.map(({ name }) => [`${name}/${path}`, `${name}/${to}`]));
}
