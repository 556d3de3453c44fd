import { folderOf, sameBytes, type FileState } from '../base/home';
import { withDconfKeys } from '../capture/dconf';
import { FileStore } from '../capture/file-store';
import { viewHome } from '../capture/home-views';
import { isReadAhead, loadFormats } from '../capture/load-formats';
import { byProductReason } from '../capture/roles/by-products';
import { isOwned } from '../capture/roles/owned-paths';
import { reaches } from '../capture/roles/reach';
import { scrubbedViews } from '../capture/ship';
import type { FileTree, Recording, State } from '../capture/types';
import { sameFile } from '../checks/covered-files';
import { recommend } from '../recommend/recommend';
import type { Recommendation } from '../recommend/types';

/** What a verifier would see of the home. */
export function ownedPart(home: FileTree, { reach, ownedPaths }: Recording): FileTree {
  const [paths, spared] = [new Set(home.files.map(({ path }) => path)), new Set(reach.spared)];
  const isReached = reaches(reach, (path) => paths.has(path));
  return {
    ...home,
    files: home.files.filter(({ path }) => isReached(path) && !spared.has(path)),
    folders: home.folders?.filter((path) => isOwned(path, ownedPaths)),
  };
}

/** A run's home as one more state of the recording. */
export async function runState(name: string, home: FileTree, recording: Recording): Promise<State> {
  const seed = recording.shippedSeed.views;
  const { files, folders, mayHide } = ownedPart(home, recording);
  const captured = { name, files: new Map(files.map((file) => [file.path, file])), folders, mayHide };
  const paths = [...captured.files.keys()];
  const store = new FileStore({});
  await store.load(captured, paths);
  const read = withDconfKeys(store.home(captured, paths), recording.dconfBranches);
  // The seed's own bytes come with their parse.
  const shared = new Map<string, FileState>();
  for (const path of paths) {
    const [own, seeded] = [read.file(path), seed.home.file(path)];
    if (own.kind === 'file' && seeded.kind === 'file' && sameBytes(seeded.bytes, own.bytes))
      shared.set(path, own.mode === seeded.mode ? seeded : { ...own, bytes: seeded.bytes });
  }
  const views = viewHome({ ...read, file: (path) => shared.get(path) ?? read.file(path) }, seed.toolkit);
  await loadFormats(views);
  await loadFormats(
    scrubbedViews(views, recording.identity),
    paths.filter((path) => isReadAhead(views, path)),
  );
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
