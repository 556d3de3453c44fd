import type { TreeFile } from '../../engine/capture/types';
import { sameBytes } from '../../engine/base/home';

export interface Listing {
  files: readonly TreeFile[];
  /** Those that hold nothing. */
  folders: readonly string[];
}

export interface RestoreStep {
  /** A folder's ends in a slash. */
  path: string;
  action: 'overwrite' | 'remove' | 'put back' | 'leave';
}

async function bytesOf(file: TreeFile | undefined): Promise<Uint8Array | 'absent' | 'unread'> {
  return file ? file.read().catch(() => 'unread' as const) : 'absent';
}

/** What turns the files of now into those of the start. A file that could not be copied is left as it is. */
export async function planRestore(start: Listing, now: Listing): Promise<RestoreStep[]> {
  const [was, is] = [start, now].map(({ files }) => new Map(files.map((file) => [file.path, file])));
  const steps: RestoreStep[] = [];
  for (const path of [...new Set([...was!.keys(), ...is!.keys()])].sort()) {
    const [before, after] = [await bytesOf(was!.get(path)), await bytesOf(is!.get(path))];
    if (before === 'unread' || after === 'unread') steps.push({ path, action: 'leave' });
    else if (before === 'absent') steps.push({ path, action: 'remove' });
    else if (after === 'absent') steps.push({ path, action: 'put back' });
    else if (!sameBytes(before, after)) steps.push({ path, action: 'overwrite' });
  }
  const [had, has] = [foldersOf(start), foldersOf(now)];
  for (const path of has) if (!had.has(path)) steps.push({ path, action: 'remove' });
  for (const folder of start.folders)
    if (!has.has(`${folder}/`)) steps.push({ path: `${folder}/`, action: 'put back' });
  return steps;
}

function foldersOf({ files, folders }: Listing): Set<string> {
  const paths = [...files.map(({ path }) => path), ...folders.map((path) => `${path}/`)];
  return new Set(paths.flatMap((path) => [...path.matchAll(/\//g)].map((it) => path.slice(0, it.index + 1))));
}
