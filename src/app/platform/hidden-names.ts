import type { Blindness } from './model';

const SKIPPED = /\.(lnk|url|scf)(\/|$)|~/i;
const SKIPPED_ON_WINDOWS = /\.(ini|cfg)(\/|$)/i;

/** Whether listing a directory handle may have skipped this path, or a folder on it, without a word. */
export function handleMayHide(path: string, blindness: Blindness): boolean {
  return SKIPPED.test(path) || (blindness === 'windows-handle' && SKIPPED_ON_WINDOWS.test(path));
}
