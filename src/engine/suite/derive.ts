import { viewHome } from '../capture/home-views';
import { databaseOf } from '../capture/roles/by-products';
import type { HomeViews, Recording } from '../capture/types';
import { editViews } from '../pointer/edit';
import { ABSENT, sameBytes, type FileState } from '../base/home';
import { isSqlite } from '../formats/sqlite/kind';

/** The home with some files rewritten; no bytes means that the file is gone. */
export function withFiles(views: HomeViews, files: ReadonlyMap<string, Uint8Array | undefined>): HomeViews {
  const states = new Map<string, FileState>();
  for (const [path, bytes] of files) {
    states.set(path, bytes ? { kind: 'file', bytes } : ABSENT);
    // A database is written whole, with what its side files held.
    if (bytes && isSqlite(bytes))
      for (const side of ['wal', 'shm', 'journal']) states.set(`${path}-${side}`, ABSENT);
  }
  const file = (path: string): FileState => states.get(path) ?? views.home.file(path);
  const paths = [...new Set([...views.home.paths, ...files.keys()])].filter(
    (path) => file(path).kind !== 'absent',
  );
  return editViews(viewHome({ paths: paths.sort(), file }, views.toolkit), views.edits);
}

export interface Derivation {
  seed?: HomeViews;
  end?: HomeViews;
  /** Files that take the part of a recorded one. */
  moves?: readonly { from: string; to: string }[];
}

/** A recording with another seed or end. The attempts and variants were made for the first, and are left behind. */
export function derive(recording: Recording, { seed, end, moves = [] }: Derivation): Recording {
  const shippedSeed = seed ? { ...recording.shippedSeed, views: seed } : recording.shippedSeed;
  const derived: Recording = {
    ...recording,
    seed: seed ? { ...recording.seed, views: seed } : recording.seed,
    shippedSeed,
    end: end ? { ...recording.end, views: end } : recording.end,
    attempts: [],
    variants: [],
  };
  if (!seed && !end) return derived;
  const roles = new Map(recording.roles);
  for (const { from, to } of moves) if (!roles.has(to)) roles.set(to, roles.get(from) ?? 'document');
  const homes = [shippedSeed.views.home, derived.end.views.home];
  const exists = (path: string): boolean => homes.some((home) => home.file(path).kind !== 'absent');
  const documents = [
    ...recording.documents,
    ...moves.flatMap((it) => (recording.documents.includes(it.from) ? [it.to] : [])),
  ];
  return {
    ...derived,
    roles,
    changed: changedPaths(derived, recording),
    documents: [...new Set(documents)].filter(exists).sort(),
  };
}

/** The recording from one of its recorded start variants. */
export function fromVariant(recording: Recording, variant: Recording['variants'][number]): Recording {
  const { seed, shippedSeed, end } = variant;
  const derived = { ...recording, seed, shippedSeed, end, attempts: [], variants: [] };
  const paths = new Set([...shippedSeed.views.home.paths, ...end.views.home.paths]);
  const isDocument = (path: string): boolean =>
    recording.documents.includes(path) || (recording.roles.get(path) === 'document' && !SIDE_FILE.test(path));
  return {
    ...derived,
    changed: changedPaths(derived, recording),
    documents: [...paths].filter(isDocument).sort(),
  };
}

const SIDE_FILE = /-(wal|shm|journal)$/;

function changedPaths({ seed, shippedSeed, end }: Recording, { leftovers }: Recording): string[] {
  const paths = new Set([...shippedSeed.views.home.paths, ...end.views.home.paths]);
  const isSame = (path: string, start: HomeViews): boolean => {
    const [was, is] = [start.home.file(path), end.views.home.file(path)];
    return was.kind === 'file' && is.kind === 'file' ? sameBytes(was.bytes, is.bytes) : was.kind === is.kind;
  };
  const differing = [...paths].filter(
    (path) =>
      !leftovers.includes(path) &&
      !path.endsWith('-shm') &&
      !isSame(path, seed.views) &&
      !isSame(path, shippedSeed.views),
  );
  const files = differing.map((path) => databaseOf(path, (it) => paths.has(it)) ?? path);
  return [...new Set([...files, ...end.views.edits.map((edit) => edit.file)])].sort();
}
