import { ABSENT, type FileState, type Home } from '../base/home';
import { viewHome } from './home-views';
import { scrubFile } from './scrub-file';
import type { HomeViews, Private } from './types';

/** The given files of a seed, scrubbed. Whatever else the seed holds is absent, as it will be for the agent. */
export function shippedHome(
  seed: HomeViews,
  paths: readonly string[],
  identity: Private,
): { home: Home; scrubbed: string[] } {
  const files = new Map<string, FileState>();
  const scrubbed: string[] = [];
  for (const path of paths) {
    const file = seed.home.file(path);
    files.set(path, file);
    if (file.kind !== 'file') continue;
    const bytes = scrubFile(file.bytes, identity, () => seed.parsed(path)!);
    if (bytes === file.bytes) continue;
    files.set(path, { ...file, bytes });
    scrubbed.push(path);
  }
  function unlisted(path: string): FileState {
    const file = seed.home.file(path);
    return file.kind === 'unreadable' && (!file.exists || file.link) ? file : ABSENT;
  }
  return { home: { paths, file: (path) => files.get(path) ?? unlisted(path) }, scrubbed };
}

/** A later state as it would be had the work begun on the shipped seed. Files are scrubbed when first read. */
export function scrubbedViews(views: HomeViews, identity: Private): HomeViews {
  const files = new Map<string, FileState>();
  function file(path: string): FileState {
    const state = files.get(path) ?? views.home.file(path);
    if (state.kind !== 'file' || files.has(path)) return state;
    const bytes = scrubFile(state.bytes, identity, () => views.parsed(path)!);
    return files.set(path, { ...state, bytes }).get(path)!;
  }
  return viewHome({ paths: views.home.paths, file }, views.toolkit);
}

export function withoutFiles(views: HomeViews, gone: ReadonlySet<string>): HomeViews {
  if (gone.size === 0) return views;
  const { home, toolkit } = views;
  const paths = home.paths.filter((path) => !gone.has(path));
  return viewHome({ paths, file: (path) => (gone.has(path) ? ABSENT : home.file(path)) }, toolkit);
}
