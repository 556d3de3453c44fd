export type FileState = (
  | { kind: 'absent' }
  /** Something is there, or may be, but its bytes are not known. No check passes on its content. */
  | { kind: 'unreadable'; reason: string; exists: boolean }
  | { kind: 'file'; bytes: Uint8Array }
) & {
  /** The nine bits of permission, where they are known. */
  mode?: number;
  /** For a symbolic link that stays inside the home: the path that it leads to. */
  link?: string;
  isFolder?: true;
};

/** One state of a home, already loaded. Paths are relative to the home, with `/` between names. */
export interface Home {
  readonly paths: readonly string[];
  file(path: string): FileState;
}

export const ABSENT: FileState = { kind: 'absent' };

export const FOLDER: FileState = {
  kind: 'unreadable',
  reason: 'it is a folder, not a file',
  exists: false,
  isFolder: true,
};

export function homeOf(files: Iterable<readonly [string, FileState | Uint8Array]>): Home {
  const states = new Map<string, FileState>();
  for (const [path, file] of files) {
    const state: FileState = 'kind' in file ? file : { kind: 'file', bytes: file };
    if (state.kind !== 'absent') states.set(path, state);
  }
  return { paths: [...states.keys()].sort(), file: (path) => states.get(path) ?? ABSENT };
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The empty string for a file directly in the home. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Lower case, with its dot; empty when there is none. */
export function extensionOf(path: string): string {
  const name = baseName(path);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot).toLowerCase() : '';
}

/** Whether `path` is `root` or lies inside it. */
export function isUnder(path: string, root: string): boolean {
  return path === root || (path.startsWith(root) && path[root.length] === '/');
}

/** A listing need not name a folder that holds files. */
export function isFolder(home: Home, path: string): boolean {
  return home.file(path).isFolder ?? home.paths.some((it) => it !== path && isUnder(it, path));
}

export function inFolder(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

/** The innermost folder that holds them all. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths)
    while (folder !== '' && !isUnder(folderOf(path), folder)) folder = folderOf(folder);
  return folder;
}

/** Files of one type in one folder are of a kind. */
export function kindOfFile(path: string): string {
  return `${folderOf(path)}/*${extensionOf(path)}`;
}
