import { InputError } from '../base/errors';
import { movedFile, topFolders } from './tree';
import type { FileTree } from './types';

/** The capture's tree with one more state, such as the attempt `right-2`. */
export function withState(tree: FileTree, name: string, state: FileTree): FileTree {
  if (topFolders(tree).includes(name))
    throw new InputError(`${tree.name} already has a state named ${name}.`);
  const prefix = `${name}/`;
  return {
    name: tree.name,
    files: [...tree.files, ...state.files.map((file) => movedFile(file, prefix + file.path))],
    folders: [...(tree.folders ?? []), name],
    mayHide: (path) =>
      (path.startsWith(prefix) ? state.mayHide?.(path.slice(prefix.length)) : tree.mayHide?.(path)) ?? false,
  };
}

/** A capture made of two copies of a home. */
export function pairTrees(before: FileTree, after: FileTree): FileTree {
  return withState(withState({ name: before.name, files: [] }, 'seed', before), 'end', after);
}
