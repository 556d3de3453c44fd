import type { HomeViews } from './types';

/**
 * Loads the formats that these files need, and does their asynchronous reading. All else is then synchronous.
 * A costly format reads only the files that `willOpen`. Call it before the files are opened: a parse is kept, and so is its failure.
 */
export async function loadFormats(
  views: HomeViews,
  paths = views.home.paths,
  willOpen: (path: string) => boolean = () => true,
): Promise<void> {
  const { lenses, loader } = views.toolkit;
  await loadWrappers(views, paths);
  if (!loader && !lenses.some((lens) => lens.prepare)) return;
  for (const path of paths) {
    const file = views.parsed(path);
    if (!file) continue;
    await loader?.forFile(file);
    for (const lens of lenses) {
      if (lens.prepare && lens.accepts(file) && (!lens.isCostly || willOpen(path))) await lens.prepare(file);
    }
  }
}

/** The first step of `loadFormats`, after which a file's unpacked size is known. */
export async function loadWrappers({ home, toolkit }: HomeViews, paths: readonly string[]): Promise<void> {
  for (const path of toolkit.loader ? paths : []) {
    const file = home.file(path);
    if (file.kind === 'file') await toolkit.loader!.forBytes(file.bytes);
  }
}

/** Whether a copy of this file with other bytes would need `loadFormats` too. */
export function isReadAhead(views: HomeViews, path: string): boolean {
  const file = views.parsed(path);
  return !!file && views.toolkit.lenses.some((lens) => lens.prepare && lens.accepts(file));
}
