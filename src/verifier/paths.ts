import { realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError, messageOf } from '../engine/base/errors';

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? messageOf(error);
}

/** Whether one absolute path is another, or lies inside it. */
export function isInside(path: string, folder: string): boolean {
  return (path + sep).startsWith(join(folder, sep));
}

/** The home's real path. A home that is not there is no fault of the agent's. */
export function locateHome(folder: string): string {
  try {
    const root = realpathSync.native(folder);
    if (statSync(root).isDirectory()) return root;
  } catch (error) {
    const code = codeOf(error);
    throw new InputError(
      `The home ${folder} ${code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code})`}.`,
    );
  }
  throw new InputError(`The home ${folder} is not a folder.`);
}
