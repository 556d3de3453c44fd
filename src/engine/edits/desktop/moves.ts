import { groupBy } from '../../base/tally';
import { baseName, extensionOf, folderOf, isFolder } from '../../base/home';
import { hasGeneratedName } from '../../base/tokens';
import { moveWords, namesOf } from '../../checks/files/index';
import { digestAt } from '../../checks/seed-digest';
import type { Reference } from '../../checks/types';
import { compact } from '../../formats/compact';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { isNameFree, similarTo } from './files-of';

/** Up to this many folders or deletions each have a check of their own. */
const FEW = 4;

/** Files moved, renamed or copied: the content of a seed file under another path. */
export const recogniseMoves: Recogniser = (context) => {
  const groups = new Map<string, { moves: Record<string, string>; copied: boolean }>();
  const pairs = pairsOf(context);
  const targets = pairs.map(({ to }) => to);
  const [made, ...others] = newFoldersOf(targets, context);
  const isAllInOne =
    made !== undefined && others.length === 0 && targets.every((it) => folderOf(it) === made);
  const freeFolder =
    isAllInOne &&
    isNameFree(
      made,
      [...pairs.map(({ from }) => from), ...pairs.map(({ to }) => extensionOf(to).slice(1) || '/')],
      context,
    );
  const isSplit = new Set(pairs.map(({ to }) => folderOf(to))).size <= FEW;
  for (const { to, from, copied } of pairs) {
    const key = `${copied} ${isSplit ? folderOf(to) : ''}`;
    (groups.get(key) ?? groups.set(key, { moves: {}, copied }).get(key)!).moves[to] = from;
  }
  const edits = [...groups.values()].map(({ moves, copied }): NamedEdit => {
    const { verb, what, where } = moveWords(moves, copied);
    const paths = Object.keys(moves);
    return {
      sentence: `${verb[0]!.toUpperCase()}${verb.slice(1)} ${what} ${where}`,
      file: paths[0]!,
      files: copied ? paths : Object.entries(moves).flat(),
      checks: [compact({ kind: 'files_moved', moves, copied, any_name: freeFolder })],
      rules: paths
        .filter((path) => context.reference.seed.home.file(path).kind === 'file')
        .map((file) => similarTo(file, 'another file takes its name', 'files_moved')),
    };
  });
  if (!freeFolder) guardNewFolders(targets, context);
  return edits;
};

/** Runs last, on the deletions that no move explains. */
export const recogniseDeletions: Recogniser = ({ files }) => {
  const gone = files.filter(({ kind }) => kind === 'deleted').map(({ path }) => path);
  if (gone.length <= FEW) return [];
  return [
    {
      sentence: `Delete ${namesOf(gone)}`,
      file: gone[0]!,
      files: gone,
      checks: [{ kind: 'files_deleted', files: gone }],
      rules: [],
    },
  ];
};

function pairsOf({ files, reference }: EditContext): { to: string; from: string; copied: boolean }[] {
  const { seed, end } = reference;
  const arrived = files.filter(({ kind }) => kind !== 'deleted');
  const bySize = groupBy(arrived, ({ path }) => sizeAt(reference, 'end', path));
  const mayHaveMoved = (path: string): boolean =>
    !!bySize.get(sizeAt(reference, 'seed', path))?.some((it) => it.path !== path);
  const changed = new Set(files.map(({ path }) => path));
  // By content, and by content with the name, since many files may hold the same.
  const [left, kept] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  const keysOf = (digest: string | undefined, path: string): string[] => [
    `${digest} ${baseName(path)}`,
    `${digest}`,
  ];
  for (const path of seed.home.paths.filter(mayHaveMoved)) {
    const index = changed.has(path) ? left : kept;
    for (const key of keysOf(digestAt(seed, path), path))
      (index.get(key) ?? index.set(key, new Set()).get(key)!).add(path);
  }
  const pairs = [];
  const unpaired = new Set(arrived.map(({ path }) => path));
  for (const [index, strictness] of [
    [left, 0],
    [left, 1],
    [kept, 0],
    [kept, 1],
  ] as const) {
    for (const to of index.size > 0 ? unpaired : []) {
      const [from] = index.get(keysOf(digestAt(end, to), to)[strictness]!) ?? [];
      const isCopy = index === kept;
      // An application names its own copies anew in each run, and any two empty files are alike.
      if (
        from === undefined ||
        from === to ||
        (isCopy && (hasGeneratedName(to) || sizeAt(reference, 'end', to) === 0))
      )
        continue;
      if (!isCopy) for (const key of keysOf(digestAt(seed, from), from)) index.get(key)!.delete(from);
      unpaired.delete(to);
      pairs.push({ to, from, copied: isCopy });
    }
  }
  const targets = new Set(pairs.map(({ to }) => to));
  // An original that was then edited is a copy's source, but no longer its twin.
  return pairs.filter(
    ({ from, copied }) => copied || targets.has(from) || end.home.file(from).kind === 'absent',
  );
}

function sizeAt(reference: Reference, state: 'seed' | 'end', path: string): number | undefined {
  const file = reference[state].home.file(path);
  return file.kind === 'file' ? file.bytes.length : undefined;
}

/** A folder that the edit made must hold nothing else. The guard would notice only files of the same type. */
export function guardNewFolders(paths: readonly string[], context: EditContext): void {
  for (const file of newFoldersOf(paths, context).slice(0, 2 * FEW))
    context.guard({ kind: 'no_other_files', file, guard: true });
}

function newFoldersOf(paths: readonly string[], { reference }: EditContext): string[] {
  const old = new Set(['']);
  for (const path of reference.seed.home.paths)
    for (let it = folderOf(path); !old.has(it); it = folderOf(it)) old.add(it);
  const outermost = (folder: string): string =>
    old.has(folderOf(folder)) || !folderOf(folder).includes('/') ? folder : outermost(folderOf(folder));
  // A capture may leave out a folder of the home, such as Documents, that the edit does not read.
  const made = [...new Set(paths.map(folderOf))]
    .filter((it) => !old.has(it) && it.includes('/'))
    .map(outermost);
  return [...new Set(made)].filter((it) => !isFolder(reference.seed.home, it));
}
