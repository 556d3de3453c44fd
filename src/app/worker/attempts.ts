import { openCapture } from '../../engine/capture/open';
import { isOwned } from '../../engine/capture/roles/owned-paths';
import { movedFile, subTree } from '../../engine/capture/tree';
import type { FileTree } from '../../engine/capture/types';
import { InputError } from '../../engine/base/errors';
import type { Layer, RecordingRef } from '../platform/model';
import { layerTree, treeLayer, wrapperOf } from './layer-tree';
import { layerFor, recordingFor, treeFor } from './session';

/** The start of a path that puts most of the files where the capture has them: `''` for a copy of the home. */
function bestPlace(paths: readonly string[], known: readonly string[]): string | undefined {
  const given = new Set(paths);
  const votes = new Map<string, number>();
  for (const path of known) {
    for (let cut = 0; cut >= 0; cut = path.indexOf('/', cut) + 1 || -1) {
      if (given.has(path.slice(cut))) votes.set(path.slice(0, cut), (votes.get(path.slice(0, cut)) ?? 0) + 1);
    }
  }
  return [...votes].sort(([a, m], [b, n]) => n - m || a.length - b.length)[0]?.[0];
}

function freeName(taken: readonly string[], label: string, given: string): string {
  const stem = given.replace(/^(right|wrong|near)(-|$)/i, '');
  const numbered = (number: number): string => [label, stem, number].filter(Boolean).join('-');
  let name = numbered(stem ? 0 : 1);
  for (let number = 2; taken.includes(name); number++) name = numbered(number);
  return name;
}

/** A name for a new attempt that no state has. */
export async function attemptName(ref: RecordingRef, label: string, given = ''): Promise<string> {
  const { states } = await openCapture(await treeFor(ref));
  return freeName(
    states.map(({ name }) => name),
    label,
    given,
  );
}

/** A zip of a folder has that folder on top. */
function withoutWrapper(tree: FileTree, known: readonly string[]): FileTree {
  const top = wrapperOf(tree);
  const isWrapper = top !== undefined && !known.some((path) => `/${path}`.includes(`/${top}/`));
  return isWrapper ? subTree(tree, top, tree.name) : tree;
}

/**
 * The dropped files as a state of the capture. They may be a copy of the home, of one folder in it, or of one
 * document. What lies outside a copied folder or document is taken from the seed.
 */
export async function attemptLayer(ref: RecordingRef, layerId: string, label: string): Promise<Layer> {
  const layer = await layerFor(layerId);
  const recording = await recordingFor(ref);
  const known = [...recording.roles.keys()];
  const tree = withoutWrapper(await layerTree(layer), known);
  const paths = tree.files.map(({ path }) => path);
  const place = bestPlace(paths, recording.documents) ?? bestPlace(paths, known);
  if (place === undefined) {
    throw new InputError(
      `${layer.name} holds none of the files of ${ref.name}, such as ${recording.documents[0] ?? known[0]}. An attempt is a copy of the home, or of a folder or document in it.`,
    );
  }
  const folder = await attemptName(ref, label, tree.name);
  const isLoneFile = paths.length === 1 && paths[0] === layer.name;
  const isGiven = (path: string): boolean =>
    isLoneFile ? path === place + paths[0] : path.startsWith(place);
  const { states } = await openCapture(await treeFor(ref));
  const seed = states.find(({ name }) => name === recording.seed.name)!;
  const rest = [...seed.files].filter(([path]) => !isGiven(path) && isOwned(path, recording.ownedPaths));
  const files = [
    ...tree.files.map((file) => movedFile(file, place + file.path)),
    ...rest.map(([path, file]) => movedFile(file, path)),
  ];
  return { ...(await treeLayer({ name: tree.name, files, mayHide: tree.mayHide })), folder };
}
