import type { TreeFile } from '../../engine/capture/types';
import { sameBytes } from '../../engine/base/home';

export interface RestoreStep {
  path: string;
  action: 'overwrite' | 'remove' | 'put back' | 'leave';
}

async function bytesOf(file: TreeFile | undefined): Promise<Uint8Array | 'absent' | 'unread'> {
  return file ? file.read().catch(() => 'unread' as const) : 'absent';
}

/** What turns the files of now into those of the start. A file that could not be copied is left as it is. */
export async function planRestore(
  start: readonly TreeFile[],
  now: readonly TreeFile[],
): Promise<RestoreStep[]> {
  const [was, is] = [start, now].map((files) => new Map(files.map((file) => [file.path, file])));
  const steps: RestoreStep[] = [];
  for (const path of [...new Set([...was!.keys(), ...is!.keys()])].sort()) {
    const [before, after] = [await bytesOf(was!.get(path)), await bytesOf(is!.get(path))];
    if (before === 'unread' || after === 'unread') steps.push({ path, action: 'leave' });
    else if (before === 'absent') steps.push({ path, action: 'remove' });
    else if (after === 'absent') steps.push({ path, action: 'put back' });
    else if (!sameBytes(before, after)) steps.push({ path, action: 'overwrite' });
  }
  return steps;
}
