import { inFolder } from '../base/home';

/** Deep enough for jobs/DATE/TASK/TRIAL/artifacts/home/user. */
const MAX_DEPTH = 7;
const USUAL_IN_A_HOME = ['.config', '.local', '.cache', '.bashrc', 'Desktop', 'Documents', 'Downloads'];

/** What is directly in a folder, by its path from the top. */
export type Lister = (folder: string) => { folders: readonly string[]; files: readonly string[] };

/**
 * The homes in a folder of runs; `['']` when it is one home itself. `taskFiles` are paths that the task's homes have.
 * A run that left none of them is still a run, when it lies directly beside others.
 */
export function findHomes(list: Lister, taskFiles: readonly string[]): string[] {
  const signs = new Set([...USUAL_IN_A_HOME, ...taskFiles.map((path) => path.split('/')[0]!)]);
  function homesIn(folder: string, depth: number): string[] {
    const { folders, files } = list(folder);
    if ([...folders, ...files].some((name) => signs.has(name))) return [folder];
    if (depth === MAX_DEPTH) return [];
    const children = folders.filter((name) => !name.startsWith('.')).map((name) => inFolder(folder, name));
    const found = children.map((child) => homesIn(child, depth + 1));
    // In a run's own folder, `logs` lies beside the one home, and is no run.
    const holdsRuns = found.filter((it) => it.length === 1).length > 1;
    return found.flatMap((homes, index) => (homes.length === 0 && holdsRuns ? children[index]! : homes));
  }
  const homes = homesIn('', 0).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return homes.length > 0 ? homes : [''];
}

/** The task that a folder on the run's path is named for: `add-milk/3` and `add-milk__x7Q` are runs of add-milk. */
export function taskOfRun(path: string, names: readonly string[]): string | undefined {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  for (const folder of path.split(/[\\/]/).reverse()) {
    const words = `-${folder.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-`;
    const name = longestFirst.find((it) => words.includes(`-${it}-`));
    if (name) return name;
  }
  return undefined;
}

/** A `Lister` for files that are known by their paths. */
export function listerOf(paths: readonly string[], emptyFolders: readonly string[] = []): Lister {
  const contents = new Map<string, { folders: Set<string>; files: string[] }>();
  for (const path of [...paths, ...emptyFolders.map((it) => `${it}/`)]) {
    let folder = '';
    for (const name of path.split('/').slice(0, MAX_DEPTH + 1)) {
      const inside =
        contents.get(folder) ?? contents.set(folder, { folders: new Set(), files: [] }).get(folder)!;
      folder = inFolder(folder, name);
      if (name === '') break;
      if (folder.length === path.length) inside.files.push(name);
      else inside.folders.add(name);
    }
  }
  return (folder) => ({
    folders: [...(contents.get(folder)?.folders ?? [])],
    files: contents.get(folder)?.files ?? [],
  });
}
