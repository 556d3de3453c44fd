import { relativeLink } from '../capture/layout';
import type { Recording } from '../capture/types';

/** What a seed's files cannot carry by themselves. */
export interface SeedLayout {
  /** Of the files whose mode is not the usual one. */
  modes: Record<string, number>;
  /** What each link spells. */
  links: Record<string, string>;
}

const [USUAL_MODE, OWNER_READ_WRITE, OWNER_RUNS, OTHERS_READ] = [0o644, 0o600, 0o100, 0o044];

/**
 * A capture may have been made read-only as a whole, so exact modes ship only when the task is about modes.
 * Otherwise a file keeps being executable, or private.
 */
export function seedLayoutOf({ shippedSeed: { views }, layout, documents }: Recording): SeedLayout {
  const exact = new Set(layout.remoded.length > 0 ? documents : []);
  const modes = views.home.paths.flatMap((path) => {
    const { mode = USUAL_MODE } = views.home.file(path);
    if (exact.has(path)) return [[path, mode]];
    return mode & OWNER_RUNS || !(mode & OTHERS_READ) ? [[path, mode | OWNER_READ_WRITE]] : [];
  });
  const links = Object.entries(layout.links).map(([path, target]) => [path, relativeLink(path, target)]);
  return { modes: Object.fromEntries(modes), links: Object.fromEntries(links) };
}

/** The commands that lay it out in a home whose files are in place. */
export function layoutCommands({ modes, links }: SeedLayout, home: string): string[][] {
  const byMode = new Map<number, string[]>();
  for (const [path, mode] of Object.entries(modes))
    (byMode.get(mode) ?? byMode.set(mode, []).get(mode)!).push(`${home}/${path}`);
  return [
    ...[...byMode].map(([mode, paths]) => ['chmod', mode.toString(8), ...paths]),
    ...Object.entries(links).map(([path, spelled]) => ['ln', '-sfn', '--', spelled, `${home}/${path}`]),
  ];
}
