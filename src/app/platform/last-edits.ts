import type { ProjectData } from './model';
import { STORAGE_VERSION, type Stored } from './storage';

// A reload can cut off a write to IndexedDB. Session storage is written at once, and outlives the reload.
const KEY = 'checksmith:last-edits';

interface LastEdits {
  version: number;
  /** The stored revisions that these edits follow. Any other one is another tab's. */
  over: string[];
  data: ProjectData;
}

export function keepLastEdits(data: ProjectData, over: string[]): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: STORAGE_VERSION, over, data } satisfies LastEdits));
    return true;
  } catch {
    return false;
  }
}

/** The stored project, with the edits that had not reached the store. */
export function takeLastEdits({ value, revision }: Stored<ProjectData>): ProjectData {
  const kept: LastEdits | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  sessionStorage.removeItem(KEY);
  if (kept?.version !== STORAGE_VERSION || !kept.over.includes(revision)) return value;
  // A folder's handle does not survive JSON.
  const captures = kept.data.captures.map((capture) => ({
    ...capture,
    recordedFrom: value.captures.find(({ id }) => id === capture.id)?.recordedFrom,
  }));
  return { ...kept.data, captures };
}
