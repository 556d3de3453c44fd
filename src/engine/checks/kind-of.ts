import { CHECK_FOLDERS } from './all';
import type { FileCheck } from './schemas';
import type { CheckKind } from './types';

export function folderOfKind(kind: string): string | undefined {
  return Object.keys(CHECK_FOLDERS).find((folder) => Object.hasOwn(CHECK_FOLDERS[folder]!, kind));
}

export function kindOf({ kind }: FileCheck): CheckKind<FileCheck> {
  return CHECK_FOLDERS[folderOfKind(kind)!]![kind] as CheckKind<FileCheck>;
}
