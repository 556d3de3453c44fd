import { folderOf } from '../base/home';
import { newContentTest } from './new-content';
import { promptNames } from './roles/named';
import type { HomeViews } from './types';

const SOURCES_READ = 40;

/**
 * Which files of a costly format drafting will open. Those are the ones that some state gives new content, and the
 * seed's that they may be made from. A hundred PDFs that are moved, or that lie beside the edit, stay unread.
 */
export function filesWorthReading(
  seed: HomeViews,
  later: readonly HomeViews[],
  prompt: string,
  needed: readonly string[] = [],
): Set<string> {
  const costlyIn = (views: HomeViews): string[] =>
    views.home.paths.filter((path) =>
      views.toolkit.lenses.some(({ name, isCostly }) => isCostly && name === views.lensFor(path)),
    );
  const made = later.flatMap((views) => costlyIn(views).filter(newContentTest(seed.home, views.home)));
  const folders = new Set(made.map(folderOf));
  const rank = (path: string): number =>
    2 * Number(promptNames(prompt, path)) + Number(folders.has(folderOf(path)));
  const isQuestion = later.every((views) => views === seed);
  const sources = costlyIn(seed)
    .filter((path) => made.length > 0 || isQuestion || rank(path) > 0)
    .map((path) => ({ path, rank: rank(path) }))
    .sort((a, b) => b.rank - a.rank);
  return new Set([...needed, ...made, ...sources.slice(0, SOURCES_READ).map(({ path }) => path)]);
}
