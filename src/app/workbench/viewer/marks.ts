import type { FileChange } from '../../../engine/recommend/types';
import type { Mark } from '../../worker/viewer/types';

/** The edits of a file by pointer, as they lie in a state. Positions hold only in the state they were taken in. */
export function marksIn(change: FileChange | undefined, state: string): Record<string, Mark> {
  const marks: Record<string, Mark> = {};
  for (const { kind, noise, pointer, place } of change?.items ?? []) {
    if (noise || kind === (state === 'seed' ? 'added' : 'removed')) continue;
    const at = state === 'end' || kind === 'removed' ? pointer : place.pointer;
    if (at) marks[at] = kind === 'moved' ? 'changed' : kind;
  }
  return marks;
}
