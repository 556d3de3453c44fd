import { messageOf } from '../base/errors';
import { folderOf, homeOf, sameBytes, type FileState } from '../base/home';
import { viewHome } from '../capture/home-views';
import { loadFormats } from '../capture/load-formats';
import { byProductReason } from '../capture/roles/by-products';
import { isOwned } from '../capture/roles/owned-paths';
import { readWithinLimit } from '../capture/tree';
import type { FileTree, Recording, State, TreeFile } from '../capture/types';
import { sameFile } from '../checks/covered-files';
import { recommend } from '../recommend/recommend';
import type { Recommendation } from '../recommend/types';

export function ownedPart(home: FileTree, { ownedPaths }: Recording): TreeFile[] {
  return home.files.filter(({ path }) => isOwned(path, ownedPaths));
}

/** A run's home as one more state of the recording. */
export async function runState(name: string, home: FileTree, recording: Recording): Promise<State> {
  const seed = recording.shippedSeed.views;
  async function stateOf(file: TreeFile): Promise<[string, FileState]> {
    try {
      const bytes = await readWithinLimit(file);
      const seeded = seed.home.file(file.path);
      // The seed's own bytes come with their parse.
      return [
        file.path,
        seeded.kind === 'file' && sameBytes(seeded.bytes, bytes) ? seeded : { kind: 'file', bytes },
      ];
    } catch (error) {
      return [file.path, { kind: 'unreadable', reason: messageOf(error), exists: true }];
    }
  }
  const views = viewHome(homeOf(await Promise.all(ownedPart(home, recording).map(stateOf))), seed.toolkit);
  await loadFormats(views);
  return { name, views };
}

/** The recording as it would be had the author gone from one of these states to the other. */
export function recordingBetween(recording: Recording, from: State, to: State): Recording {
  const paths = new Set([from, to].flatMap(({ views }) => views.home.paths));
  const changed = [...paths].filter((path) => !sameFile(from.views, to.views, path)).sort();
  const folders = new Set(recording.documents.map(folderOf));
  const isNewDocument = (path: string): boolean =>
    !recording.roles.has(path) &&
    folders.has(folderOf(path)) &&
    byProductReason(path, (it) => paths.has(it)) === undefined;
  const added = changed.filter(isNewDocument);
  return {
    ...recording,
    seed: from,
    shippedSeed: from,
    end: to,
    attempts: [],
    variants: [],
    changed,
    documents: [...recording.documents.filter((path) => paths.has(path)), ...added],
    roles: new Map([...recording.roles, ...added.map((path) => [path, 'document'] as const)]),
  };
}

/** What was done between two states, and the checks that would demand it. */
export function draftBetween(recording: Recording, from: State, to: State, prompt = ''): Recommendation {
  return recommend(recordingBetween(recording, from, to), { name: 'run', prompt });
}
