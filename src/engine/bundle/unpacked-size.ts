import type { HomeViews } from '../capture/types';
import type { ZipView } from '../formats/types';

/** How many bytes grading these files may have to parse. */
export function unpackedSize(views: HomeViews, paths: readonly string[]): number {
  let total = 0;
  for (const file of paths.flatMap((path) => views.parsed(path) ?? [])) {
    total += file.entries
      ? (file.view as ZipView).entries.reduce((sum, it) => sum + it.size, 0)
      : file.bytes.length;
  }
  return total;
}
