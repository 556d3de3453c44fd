import { extensionOf, folderOf } from '../../base/home';
import type { Role } from '../types';
import { byProductReason, isLog } from './by-products';
import { promptNames } from './named';
import { isBackground, isDesktopProgramsSetting, isDesktopSetting, isStatePath } from './places';

/** Roles from names alone, for a capture that says nothing of its files. */
export function inferRoles(
  paths: ReadonlySet<string>,
  changed: readonly string[],
  prompt: string,
): Map<string, Role> {
  const exists = (path: string): boolean => paths.has(path);
  const roles = new Map<string, Role>();
  for (const path of paths) {
    if (isBackground(path) || isDesktopSetting(path)) roles.set(path, 'shared_desktop');
    else if (byProductReason(path, exists))
      roles.set(path, promptNames(prompt, path) ? 'document' : 'by_product');
    else roles.set(path, isStatePath(path) ? 'application_state' : 'document');
  }
  const anyChanged = (...wanted: Role[]): boolean =>
    changed.some((path) => wanted.some((role) => roles.get(path) === role));

  const documentFolders = new Set(
    [...paths].filter((path) => roles.get(path) === 'document' && !isLog(path)).map(folderOf),
  );
  const stemOf = (path: string): string => path.replace(/\.[^/]*$/, '');
  const stems = new Set([...paths].filter((path) => !isLog(path)).map(stemOf));
  const isChanged = new Set(changed);
  // An application's log grows as it works, or bears its document's name. Any other is the user's.
  const isWritten = (path: string): boolean => isChanged.has(path) || stems.has(stemOf(path));
  const logs = [...paths].filter(
    (path) =>
      isLog(path) && isWritten(path) && documentFolders.has(folderOf(path)) && !promptNames(prompt, path),
  );
  for (const log of logs) roles.set(log, 'by_product');

  for (const path of changed) if (promptNames(prompt, path)) roles.set(path, 'document');
  // "Delete the .bak files" is about what is otherwise an application's litter.
  const litter = changed.filter((path) => roles.get(path) === 'by_product' && !isStatePath(path));
  const isCleaning = !anyChanged('document') && /\b(delet|remov|clean|clear|tidy|rid of)/i.test(prompt);
  const isSpoken = (path: string): boolean =>
    prompt.split(/[\s*,;"'()]+/).some((word) => word !== '' && word.replace(/\.$/, '') === extensionOf(path));
  for (const path of litter) if (isCleaning || isSpoken(path)) roles.set(path, 'document');
  if (!anyChanged('document')) {
    for (const path of changed.filter(isDesktopSetting)) roles.set(path, 'application_state');
  }
  // A desktop's own programs, its terminal for one, keep their settings among the desktop's.
  if (prompt !== '' && !anyChanged('document', 'application_state')) {
    for (const path of changed.filter(isDesktopProgramsSetting)) roles.set(path, 'application_state');
  }
  return roles;
}
