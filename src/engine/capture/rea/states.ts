import { sha256 } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { isUnder } from '../../base/home';
import { labelOf, screenshotOf } from '../plain';
import { isContainedPath, readWithinLimit, withheldFile } from '../tree';
import type { CapturedState, FileTree, TreeFile } from '../types';
import { homePathOf, type Manifest } from './manifest';

const NOT_RETAINED = 'content not retained';

/** Each checkpoint's files: the baseline's, with every change up to that checkpoint applied. */
export function rebuildStates(tree: FileTree, manifest: Manifest): CapturedState[] {
  const { checkpoints, omitted_content: omitted } = manifest.state;
  const stored = new Map(tree.files.map((file) => [file.path, file]));
  const homePath = homePathOf(manifest);
  const files = new Map<string, TreeFile>();

  function put(absolute: string, facts: { size: number; sha256?: string | null } | undefined): void {
    const path = homePath(absolute);
    if (path === undefined) return;
    if (!isContainedPath(path)) {
      throw new InputError(
        `${tree.name}: capture.json names ${JSON.stringify(absolute)}, which leaves the home. Record the capture again.`,
      );
    }
    if (!facts) files.delete(path);
    else if (facts.sha256) files.set(path, contentFile(path, facts.sha256, facts.size, stored));
    else files.set(path, withheldFile(path, NOT_RETAINED));
  }

  const firstChanges = new Map(
    checkpoints
      .flatMap((it) => it.changes)
      .reverse()
      .map((change) => [change.path, change]),
  );
  for (const { path } of omitted) if (!firstChanges.has(path)) put(path, { size: 0 });
  for (const { path, before } of firstChanges.values()) if (before?.type === 'file') put(path, { size: 0 });
  for (const file of checkpoints[0]?.retained ?? []) put(file.path, file);

  const deleted = new Set<string | undefined>();
  let walksComplete = manifest.state.excluded !== undefined;
  return checkpoints.map((checkpoint) => {
    for (const { path, after } of checkpoint.changes) {
      const isFile = after?.type === 'file';
      put(path, isFile ? after : undefined);
      if (!isFile) deleted.add(homePath(path));
    }
    walksComplete &&= !(
      checkpoint.truncated ||
      checkpoint.unreadable_directories ||
      checkpoint.unchecked_paths ||
      checkpoint.unconfirmed_changes
    );
    return {
      name: checkpoint.name,
      files: new Map(files),
      label: labelOf(checkpoint.name),
      screenshot: screenshotOf(tree, [checkpoint.name]),
      mayHide: unseenSideFiles(manifest, walksComplete, new Set(deleted)),
    };
  });
}

/** A database cannot be read unless its `-wal` and `-journal` are either kept or known to be absent. */
function unseenSideFiles(
  manifest: Manifest,
  walksComplete: boolean,
  deleted: Set<string | undefined>,
): (path: string) => boolean {
  const homePath = homePathOf(manifest);
  const { content_roots: roots, excluded = [], checkpoints } = manifest.state;
  const home = manifest.host.home;
  const within = (path: string, list: string[]): boolean =>
    list.some((root) => isUnder(home, root) || isUnder(path, homePath(root) ?? '/'));
  const createdLater = (path: string): boolean =>
    checkpoints.some(({ changes }) =>
      changes.some((change) => !change.before && homePath(change.path) === path),
    );
  return (path) => {
    if (!/-(wal|journal)$/.test(path)) return false;
    return (
      !walksComplete ||
      !(deleted.has(path) || createdLater(path) || (within(path, roots) && !within(path, excluded)))
    );
  };
}

function contentFile(path: string, digest: string, size: number, stored: Map<string, TreeFile>): TreeFile {
  const name = `content/${digest}`;
  return {
    path,
    size,
    fingerprint: `sha256:${digest}`,
    async read() {
      const file = stored.get(name);
      if (!file) throw new Error(`its content file ${name} is missing; copy the whole capture again`);
      const bytes = await readWithinLimit(file);
      if (sha256(bytes) === digest) return bytes;
      throw new Error(
        `its content file ${name} was altered and no longer has that SHA-256; copy the capture again`,
      );
    },
  };
}
