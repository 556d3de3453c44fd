import { isUnder } from '../../engine/base/home';
import { blindnessOf, handleMayHide } from '../../engine/capture/hidden-names';
import { openCapture } from '../../engine/capture/open';
import { movedFile, topFolders } from '../../engine/capture/tree';
import type { FileTree, TreeFile } from '../../engine/capture/types';
import { zipTree } from '../../engine/capture/zip-tree';
import type { Blindness, Layer } from '../platform/model';
import { pack, unpack } from '../platform/packs';

const listed = new WeakMap<Layer, Promise<FileTree>>();

/** A layer's own files, before they are placed in its `folder`. Listing a large zip takes seconds, so it is kept. */
export function layerTree(layer: Layer): Promise<FileTree> {
  if (!listed.has(layer)) listed.set(layer, listLayer(layer));
  return listed.get(layer)!;
}

async function listLayer(layer: Layer): Promise<FileTree> {
  if (layer.kind === 'zip') return zipTree(layer.zip, layer.name);
  const blind = Object.entries(layer.blindness ?? {});
  const mayHide = (path: string): boolean =>
    blind.some(([under, kind]) => path.startsWith(under) && handleMayHide(path.slice(under.length), kind));
  return {
    name: layer.name,
    files: unpack(layer),
    folders: layer.folders,
    mayHide: blind.length > 0 ? mayHide : undefined,
  };
}

/** The reverse of `layerTree`. */
export async function treeLayer(tree: FileTree): Promise<Layer> {
  const blindness: Record<string, Blindness> = {};
  for (const under of ['', ...topFolders(tree).map((name) => `${name}/`)]) {
    const kind = blindnessOf((name) => tree.mayHide?.(under + name) ?? false);
    if (kind) blindness[under] = kind;
  }
  return { name: tree.name, ...(await pack(tree.name, tree.files)), folders: tree.folders, blindness };
}

/** The one folder that holds all of a tree's files, if there is one. */
export function wrapperOf(tree: FileTree): string | undefined {
  const [top, ...others] = topFolders(tree);
  return others.length === 0 && tree.files.every(({ path }) => path.includes('/')) ? top : undefined;
}

/** Where a path lies after the moves, or null when it is removed. */
function movedPath(path: string, moves: NonNullable<Layer['moves']>): string | null {
  const [from, to] = moves.find(([it]) => isUnder(path, it)) ?? [path, path];
  return to === null ? null : to + path.slice(from.length);
}

/** A layer with no `folder` is a whole capture, perhaps inside wrapping folders that later layers lack. */
export async function captureTree(name: string, layers: readonly Layer[]): Promise<FileTree> {
  let files = new Map<string, TreeFile>();
  let folders: string[] = [];
  let hiders: ((path: string) => boolean)[] = [];
  for (const layer of layers) {
    const { moves } = layer;
    if (moves) {
      const kept = [...files.values()].flatMap((file) => {
        const path = movedPath(file.path, moves);
        return path === null ? [] : [[path, movedFile(file, path)] as const];
      });
      files = new Map(kept);
      folders = folders.flatMap((path) => movedPath(path, moves) ?? []);
      const back = moves.flatMap(([from, to]): typeof moves => (to === null ? [] : [[to, from]]));
      hiders = hiders.map((hides) => (path) => hides(movedPath(path, back)!));
    }
    let tree = await layerTree(layer);
    if (layer.folder === undefined) ({ tree, name } = await openCapture(tree));
    const prefix = layer.folder ? `${layer.folder}/` : '';
    for (const file of tree.files) files.set(prefix + file.path, movedFile(file, prefix + file.path));
    if (layer.folder) folders.push(layer.folder);
    for (const path of tree.folders ?? []) folders.push(prefix + path);
    const { mayHide } = tree;
    if (mayHide) hiders.push((path) => path.startsWith(prefix) && mayHide(path.slice(prefix.length)));
  }
  return {
    name,
    files: [...files.values()],
    folders,
    mayHide: hiders.length > 0 ? (path) => hiders.some((hides) => hides(path)) : undefined,
  };
}
