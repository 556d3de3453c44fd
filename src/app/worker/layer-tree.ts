import type { FileTree, TreeFile } from '../../engine/capture/types';
import { messageOf } from '../../engine/views/errors';
import { handleMayHide } from '../platform/hidden-names';
import type { Layer, ListedFile } from '../platform/model';

function treeFile(file: ListedFile): TreeFile {
  if ('problem' in file) {
    return { path: file.path, size: 0, read: () => Promise.reject(new Error(file.problem)) };
  }
  async function read(blob: Blob): Promise<Uint8Array> {
    try {
      return new Uint8Array(await blob.arrayBuffer());
    } catch (error) {
      throw new Error(`it was moved or changed after it was opened (${messageOf(error)})`, { cause: error });
    }
  }
  return { path: file.path, size: file.blob.size, read: () => read(file.blob) };
}

/** A layer's own files, before they are placed in its `folder`. */
export async function layerTree(layer: Layer): Promise<FileTree> {
  if (layer.kind === 'zip') {
    const { zipTree } = await import('../../engine/capture/zip-tree');
    return zipTree(layer.zip, layer.name);
  }
  const { blindness } = layer;
  return {
    name: layer.name,
    files: layer.files.map(treeFile),
    mayHide: blindness && ((path) => handleMayHide(path, blindness)),
  };
}

export async function captureTree(name: string, layers: Layer[]): Promise<FileTree> {
  const files = new Map<string, TreeFile>();
  const hiders: ((path: string) => boolean)[] = [];
  for (const layer of layers) {
    const { files: own, mayHide } = await layerTree(layer);
    const prefix = layer.folder ? `${layer.folder}/` : '';
    for (const file of own) {
      files.set(prefix + file.path, { path: prefix + file.path, size: file.size, read: () => file.read() });
    }
    if (mayHide) hiders.push((path) => path.startsWith(prefix) && mayHide(path.slice(prefix.length)));
  }
  return {
    name,
    files: [...files.values()],
    mayHide: hiders.length > 0 ? (path) => hiders.some((hides) => hides(path)) : undefined,
  };
}
