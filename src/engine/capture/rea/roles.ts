import { baseName, isUnder } from '../../base/home';
import { hasFixedLockName } from '../roles/locks';
import { isDesktopService, isTrash } from '../roles/places';
import type { Observations, Role } from '../types';
import { homePathOf, type Manifest } from './manifest';

const SIDE_SUFFIX = /-(wal|journal)$/;

/** Roles as REA gives them: from what the application opened, showed in its title, or was said to own. */
export function observe(manifest: Manifest, paths: ReadonlySet<string>): Observations {
  const { application, session, state, host } = manifest;
  const homePath = homePathOf(manifest);
  const underHome = (list: string[]): string[] => list.flatMap((path) => homePath(path) ?? []);
  const changes = state.checkpoints.flatMap((checkpoint) => checkpoint.changes);

  const named = underHome([
    ...application.state_directories.map(({ path }) => path),
    ...state.state_directories,
  ]);
  const stateFolders = new Set([...paths].flatMap((path) => matchingFolder(path, named) ?? []));
  const inState = new Set(underHome(changes.filter((it) => it.in_state_directory).map(({ path }) => path)));
  const opened = new Set(
    underHome(
      [...session.opened_files, ...changes.filter((it) => it.opened_by_application)].map(({ path }) => path),
    ),
  );
  const titles = session.windows.filter((it) => it.application).flatMap((it) => it.titles);
  const roots = underHome(state.content_roots);
  const isSideRoot = (root: string): boolean =>
    SIDE_SUFFIX.test(root) && roots.includes(root.replace(SIDE_SUFFIX, ''));
  const selected = [
    ...underHome(state.selected_paths.map(({ path }) => path)),
    ...roots.filter((root) => !matchingFolder(root, named) && !isSideRoot(root)),
  ];
  const wholeHomeSelected = state.content_roots.includes(host.home);
  const isSelected = (path: string): boolean =>
    wholeHomeSelected || selected.some((root) => isUnder(path, root));

  function roleOf(path: string): Role {
    const service = isDesktopService(path);
    if (isTrash(path)) return 'shared_desktop';
    if (!service && (inState.has(path) || matchingFolder(path, named))) return 'application_state';
    if (titles.some((title) => titleNames(title, path, host.home))) return 'document';
    if (isSelected(path))
      return path.startsWith('.') || hasFixedLockName(path) ? 'application_state' : 'document';
    if (service) return 'shared_desktop';
    const besideSelected = SIDE_SUFFIX.test(path) && isSelected(path.replace(SIDE_SUFFIX, ''));
    return opened.has(path) || besideSelected ? 'application_state' : 'unrelated';
  }

  return {
    roles: new Map([...paths].map((path) => [path, roleOf(path)])),
    stateFolders: [...stateFolders],
    selected,
  };
}

/** The path's own spelling of a listed state folder, whose last name may differ in case and carry a version. */
function matchingFolder(path: string, folders: string[]): string | undefined {
  for (const folder of folders) {
    const start = folder.length - baseName(folder).length;
    if (!path.startsWith(folder.slice(0, start))) continue;
    if (path.slice(0, folder.length).toLowerCase() !== folder.toLowerCase()) continue;
    const version = /^(-?\d+(\.\d+)*)?(?=\/|$)/.exec(path.slice(folder.length));
    if (version) return path.slice(0, folder.length + version[0].length);
  }
  return undefined;
}

function titleNames(title: string, path: string, home: string): boolean {
  if (isUnder(path, '.cache') || isUnder(path, '.config/dconf')) return false;
  const name = baseName(path);
  const touching = /[\p{L}\p{M}\p{N}._~-]/u;
  return [`~/${path}`, `${home}/${path}`, ...(name.length >= 3 ? [name] : [])].some((spelling) => {
    for (let at = title.indexOf(spelling); at >= 0; at = title.indexOf(spelling, at + 1)) {
      const before = title[at - 1] ?? '';
      const after = title[at + spelling.length] ?? '';
      const mayBeFolder = after === '/' || (before === '/' && spelling === name && !name.includes('.'));
      if (!touching.test(before) && !touching.test(after) && !mayBeFolder) return true;
    }
    return false;
  });
}
