import { gzipSync } from 'fflate';
import { fromBase64, toBase64 } from '../base/bytes';
import { ABSENT, kindOfFile, sameBytes, type FileState, type Home } from '../base/home';
import { own, type Json } from '../base/json-value';
import { LIMITS } from '../base/limits';
import { viewHome } from '../capture/home-views';
import { newContentTest } from '../capture/new-content';
import { scrubbedViews } from '../capture/ship';
import type { HomeViews, Recording, ViewEdit } from '../capture/types';
import { coveredFiles, sameFile, withSideFiles } from '../checks/covered-files';
import { excerptOf, type Excerpt } from '../checks/recorded/excerpt';
import { recordedLens } from '../checks/recorded/recorded-files';
import { digestAt } from '../checks/seed-digest';
import type { Toolkit } from '../formats/lens';
import { gzipWrapper } from '../formats/wrappers/gzip';
import { editViews } from '../pointer/edit';
import { singleChecks } from '../task/checks';
import type { Task } from '../task/schema';
import { filesReadAt, guardedFiles } from './needs';
import type { Reference } from './types';

/** Untouched documents are embedded, smallest first, up to this much. The rest must keep their exact bytes. */
const UNTOUCHED_BUDGET = 16 * 1024 * 1024;

/** The usual level of gzip would take a quarter of a large export's time. */
const PACKED_HARD_BELOW = 1_000_000;

const references = new WeakMap<Recording, Reference>();

/** Scrubbed like the shipped seed, since a verifier carries it. */
export function referenceOf(recording: Recording): Reference {
  const known = references.get(recording);
  if (known) return known;
  const { end, identity, shippedSeed } = recording;
  const scrubbedEnd = scrubbedViews(end.views, identity);
  const documents = documentsOf(recording);
  const reference: Reference = {
    seed: shippedSeed.views,
    end: editViews(scrubbedEnd, end.views.edits),
    documents,
    others: othersBeside(documents, recording, [shippedSeed.views.home, end.views.home]),
    digests: digestsOf(documents, recording, shippedSeed.views, scrubbedEnd),
  };
  references.set(recording, reference);
  return reference;
}

function lazyHome(paths: readonly string[], load: (path: string) => FileState): Home {
  const loaded = new Map<string, FileState>();
  return { paths, file: (path) => loaded.get(path) ?? loaded.set(path, load(path)).get(path)! };
}

/** A document that could not be read when it was recorded cannot be compared with. */
function documentsOf({ documents, shippedSeed, end, leftovers }: Recording): string[] {
  const homes = [shippedSeed.views.home, end.views.home];
  return documents.filter(
    (path) => !leftovers.includes(path) && homes.every((home) => home.file(path).kind !== 'unreadable'),
  );
}

function othersBeside(
  documents: readonly string[],
  { roles, reach }: Recording,
  homes: readonly Home[],
): string[] {
  const kinds = new Set(documents.map(kindOfFile));
  const known = new Set(documents);
  const listed = new Set(homes.flatMap((home) => home.paths));
  const spared = new Set(reach.spared);
  const isRecorded = (path: string): boolean => listed.has(path) && !spared.has(path);
  return [...roles.keys()]
    .filter((path) => kinds.has(kindOfFile(path)) && !known.has(path) && isRecorded(path))
    .sort();
}

function digestsOf(
  documents: readonly string[],
  { changed }: Recording,
  seed: HomeViews,
  end: HomeViews,
): Record<string, string> {
  const touched = new Set(changed);
  const untouched = documents.flatMap((path) => {
    const file = touched.has(path) ? ABSENT : end.home.file(path);
    return file.kind === 'file' ? [{ path, bytes: file.bytes }] : [];
  });
  // A photo or a PDF beside a text must not bring its decoder into the verifier.
  const isNew = newContentTest(seed.home, end.home);
  const used = new Set(
    documents.filter((path) => touched.has(path) && isNew(path)).map((path) => end.lensFor(path)),
  );
  const unused = end.toolkit.lenses.flatMap(({ name, prepare }) =>
    prepare && !used.has(name) ? [name] : [],
  );
  const digests: Record<string, string> = {};
  let total = 0;
  for (const { path, bytes } of untouched.sort((a, b) => a.bytes.length - b.bytes.length)) {
    const isBeside = unused.some((lens) => lens === end.lensFor(path));
    if (!isBeside && (total += bytes.length) <= UNTOUCHED_BUDGET) continue;
    Object.defineProperty(digests, path, { enumerable: true, get: () => digestAt(end, path) });
  }
  return digests;
}

/** Of a mode only the right to run is kept. A browser tells none, so the rest would make the page's verifier differ. */
type PackedState = { files: [path: string, blob: number, mode: number][]; edits: Json };
type Packed = {
  seed: PackedState;
  end: PackedState;
  /** Gzipped, in base64. */
  blobs: string[];
  documents: string[];
  others?: string[];
  digests: Record<string, string>;
  seedDigests?: Record<string, string>;
  excerpts?: Record<string, Excerpt>;
};

/** The files whose bytes a verifier for this task carries, and so must be able to read. */
export function embeddedFiles(task: Task, reference: Reference): { seed: string[]; end: string[] } {
  // The guard passes over a file that is moved, unpacked or deleted, and its own check needs no bytes.
  const settled = new Set(filesReadAt('home', task, reference));
  for (const check of singleChecks(task.checks))
    if (check.kind === 'as_recorded') for (const path of coveredFiles(check, reference)) settled.delete(path);
  const isSettled = (path: string): boolean =>
    settled.has(path) &&
    [reference.seed, reference.end].some(({ home }) => home.file(path).kind === 'absent');
  const end = guardedFiles(task, reference).filter(
    (path) => !Object.hasOwn(reference.digests ?? {}, path) && !isSettled(path),
  );
  const withRead = (state: 'seed' | 'end'): string[] => [
    ...new Set([...end, ...filesReadAt(state, task, reference)]),
  ];
  return { seed: withRead('seed'), end: withRead('end') };
}

/** Only what the task's checks compare with. */
export function packReference(task: Task, reference: Reference): Json {
  const contents: Uint8Array[] = [];
  const blobsBySize = new Map<number, number[]>();
  const blobOf = (bytes: Uint8Array): number => {
    const alike = blobsBySize.get(bytes.length) ?? [];
    const known = alike.find((blob) => sameBytes(contents[blob]!, bytes));
    if (known !== undefined) return known;
    blobsBySize.set(bytes.length, [...alike, contents.length]);
    return contents.push(bytes) - 1;
  };
  const pack = ({ home, edits }: HomeViews, paths: string[]): PackedState => ({
    files: withSideFiles(paths).flatMap((path) => {
      const file = home.file(path);
      return file.kind === 'file'
        ? [[path, blobOf(file.bytes), (file.mode ?? 0) & 0o100] as [string, number, number]]
        : [];
    }),
    edits: edits.filter((edit) => paths.includes(edit.file)) as unknown as Json,
  });
  const embedded = embeddedFiles(task, reference);
  const guarded = guardedFiles(task, reference);
  const digests = guarded
    .map((path) => [path, own(reference.digests ?? {}, path)])
    .filter(([, digest]) => digest);
  const excerpts = guarded
    .filter((path) => embedded.end.includes(path) && !sameFile(reference.seed, reference.end, path))
    .flatMap((path) => {
      const excerpt = excerptOf(reference, path, recordedLens(reference, path));
      return excerpt ? [[path, excerpt] as const] : [];
    });
  const byDigest = filesReadAt('digests', task, reference);
  const listsFiles = guarded.length > 0 || byDigest.length > 0;
  const packed: Packed = {
    seed: pack(reference.seed, embedded.seed),
    end: pack(reference.end, embedded.end),
    blobs: contents.map((bytes) =>
      toBase64(gzipSync(bytes, { mtime: 0, level: bytes.length > PACKED_HARD_BELOW ? 1 : 6 })),
    ),
    documents: listsFiles ? [...reference.documents] : [],
    others: listsFiles ? [...(reference.others ?? [])] : [],
    excerpts: Object.fromEntries(excerpts),
    digests: Object.fromEntries(digests) as Record<string, string>,
    seedDigests: Object.fromEntries(byDigest.map((path) => [path, digestAt(reference.seed, path) ?? ''])),
  };
  return packed;
}

function unpackBlob(base64: string): Uint8Array {
  return gzipWrapper.unwrap(fromBase64(base64), LIMITS.fileBytes);
}

/** A host may have a quicker way to turn gzip in base64 into bytes. */
export function unpackReference(json: Json, toolkit: Toolkit, bytesOf = unpackBlob): Reference {
  const { seed, end, blobs, ...lists } = json as Packed;
  const contents: Uint8Array[] = [];
  const unpack = ({ files, edits }: PackedState): HomeViews => {
    const blobByPath = new Map(files.map(([path, ...rest]) => [path, rest]));
    const home = lazyHome([...blobByPath.keys()], (path) => {
      const [blob, mode] = blobByPath.get(path) ?? [];
      if (blob === undefined) return ABSENT;
      return {
        kind: 'file',
        mode,
        get bytes() {
          return (contents[blob] ??= bytesOf(blobs[blob]!));
        },
      };
    });
    return editViews(viewHome(home, toolkit), edits as unknown as ViewEdit[]);
  };
  return { seed: unpack(seed), end: unpack(end), ...lists };
}
