import { baseName, extensionOf, folderOf, isUnder } from '../../base/home';
import type { Observations, Reach, Role } from '../types';
import { namedFolders, promptNames } from './named';
import { isSharedFolder, isStatePath } from './places';
import { ancestorsOf } from './reach';

export type Places = Omit<Reach, 'spared'>;

export function isOwned(path: string, ownedPaths: readonly string[]): boolean {
  return ownedPaths.some((root) => isUnder(path, root));
}

/** Sorted, and without any path that another one holds. */
export function outermost(paths: Iterable<string>): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !ancestorsOf(path).some((folder) => all.has(folder))).sort();
}

export interface DocumentEvidence {
  /** Every state's documents outside the state folders. */
  documents: readonly string[];
  /** Those that the edit changed. */
  edited: readonly string[];
  /** Whether nothing at all was edited, as for a question. */
  isIdle: boolean;
  seeded: readonly string[];
  prompt: string;
}

/** The edited documents with the files directly beside them, and what the prompt names. */
export function documentPlaces(evidence: DocumentEvidence): Places {
  const { documents, edited, isIdle, seeded, prompt } = evidence;
  const allFolders = [...new Set(documents.flatMap(ancestorsOf))].filter((it) => !/(^|\/)\./.test(it));
  const isSetting = edited.length === 0 && !isIdle;
  // "Make Downloads the default folder" asks nothing of the files there.
  const named = namedFolders(prompt, allFolders).filter((folder) => !isSetting || folder.includes('/'));
  // "In Documents" says where to look, and does not ask for everything below it.
  const trees = named.filter((folder) => folder.includes('/'));
  const files = documents.filter((path) => promptNames(prompt, path));
  const worked = isIdle ? askedAbout(files, named, evidence) : edited;

  const seededFolders = new Set(seeded.flatMap(ancestorsOf));
  const made = outermost(edited.flatMap(ancestorsOf).filter((folder) => !seededFolders.has(folder)));
  // A reset takes away a folder that the edit makes. One in the home itself may hold more than was recorded.
  const madeWhole = made.filter((folder) => folder.includes('/'));
  const folders = [
    ...worked.map(folderOf),
    ...made.map(folderOf),
    ...named,
    ...allFolders.filter((folder) => isOwned(folder, trees)),
  ];
  return {
    whole: [...worked, ...files, ...madeWhole],
    folders: folders.filter((folder) => !isSharedFolder(folder) && !isOwned(folder, madeWhole)),
  };
}

/** With no edit to go by: the files that are named, or else spoken of ("my budget"), or else the only folder's. */
function askedAbout(
  files: readonly string[],
  folders: readonly string[],
  { documents, prompt }: DocumentEvidence,
): readonly string[] {
  if (files.length > 0 || folders.length > 0) return files;
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const said = letters(prompt);
  const spoken = documents.filter((path) => {
    const stem = letters(baseName(path).slice(0, -extensionOf(path).length || undefined));
    return stem.length >= 4 && said.includes(stem);
  });
  const shown = documents.filter((path) => !baseName(path).startsWith('.'));
  const [top, ...others] = outermost(shown.map(folderOf));
  return spoken.length > 0 || others.length > 0 ? spoken : shown.filter((path) => folderOf(path) === top);
}

/** As REA owns them, except that a document brings only the files directly beside it. */
export function observedPlaces(
  roles: ReadonlyMap<string, Role>,
  { stateFolders, selected }: Observations,
  locks: ReadonlySet<string>,
): Places {
  const places: Places = { whole: [], folders: [] };
  for (const [path, role] of roles) {
    if ((role !== 'document' && role !== 'application_state') || isUnder(path, '.config/dconf')) continue;
    const folder = folderOf(path);
    const stateFolder = role === 'document' ? undefined : stateFolders.find((it) => isUnder(path, it));
    if (stateFolder) places.whole.push(stateFolder);
    else if (!isSharedFolder(folder)) places[isStatePath(path) ? 'whole' : 'folders'].push(folder);
    if (selected.includes(path) || (!stateFolder && isSharedFolder(folder) && !locks.has(path)))
      places.whole.push(path);
  }
  return places;
}
