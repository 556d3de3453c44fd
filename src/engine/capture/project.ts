import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import * as z from 'zod';
import { utf8 } from '../base/bytes';
import { InputError, messageOf } from '../base/errors';
import { isObject, own } from '../base/json-value';
import { BLINDNESSES, blindnessOf, handleMayHide } from './hidden-names';
import { findFile, readJsonFile, readWithinLimit, subTree, topFolders, withheldFile } from './tree';
import { ROLES, type FileTree, type RecordingOptions, type TreeFile, type Watch } from './types';

const INDEX_FILE = 'checksmith-project.json';
const VERSION = 1;

interface ProjectCapture {
  id: string;
  /** The capture with its attempts. Its name is the capture's. */
  tree: FileTree;
  options: RecordingOptions;
}

interface ProjectTask {
  id: string;
  captureId: string;
  /** As the author left it: null before the first draft, and not always valid. It is checked at export. */
  task: unknown;
  /** Whatever the page keeps with the task. */
  editor?: unknown;
}

export interface Project extends z.infer<typeof exportSettings> {
  name: string;
  captures: ProjectCapture[];
  tasks: ProjectTask[];
}

const names = z.array(z.string());
const nameOrNone = z.string().nullable().optional();
const storedCapture = z.object({
  id: z.string(),
  name: z.string(),
  options: z.object({
    seedCheckpoint: z.string().optional(),
    endCheckpoint: z.string().optional(),
    prompt: z.string().optional(),
    roles: z.record(z.string(), z.enum(ROLES)).optional(),
    ownedPaths: names.optional(),
    alsoOwned: names.optional(),
    identity: z.object({ home: nameOrNone, user: nameOrNone, host: nameOrNone }).optional(),
  }),
  folders: names,
  /** By path. */
  modes: z.record(z.string(), z.int()).optional(),
  /** Files that are there but have no bytes in the project: they must not come back as absent. */
  unread: z.array(
    z.object({ path: z.string(), reason: z.string(), withheld: z.boolean(), link: z.string().optional() }),
  ),
  /** By state, the kind of handle that listed it and may have skipped names. */
  skipped: z.record(z.string(), z.enum(BLINDNESSES)),
});
const exportSettings = z.object({
  target: z.enum(['agent-env', 'harbor', 'osworld']).optional(),
  instances: z.int().min(1).optional(),
  randomSeed: z.int().min(0).optional(),
});
const storedProject = exportSettings.extend({
  name: z.string(),
  captures: z.array(storedCapture),
  tasks: z.array(
    z.object({ id: z.string(), captureId: z.string(), task: z.unknown(), editor: z.unknown().optional() }),
  ),
});
type StoredCapture = z.infer<typeof storedCapture>;

export function isProject(tree: FileTree): boolean {
  return findFile(tree, INDEX_FILE) !== undefined;
}

export async function readProject(tree: FileTree): Promise<Project> {
  const file = findFile(tree, INDEX_FILE);
  if (!file) throw new InputError(`${tree.name} is not a Checksmith project: it has no ${INDEX_FILE}.`);
  const advice = 'Save the project again.';
  const index = await readJsonFile(tree, file, advice);
  if (isObject(index) && typeof index.version === 'number' && index.version > VERSION) {
    throw new InputError(
      `${tree.name} was saved by a newer Checksmith (project version ${index.version}). Update Checksmith to open it.`,
    );
  }
  const { data, error } = storedProject.safeParse(index);
  if (!data) {
    const [issue] = error.issues;
    throw new InputError(
      `${tree.name}: ${INDEX_FILE} is malformed at ${issue?.path.join('.')} (${issue?.message}). ${advice}`,
    );
  }
  const orphan = data.tasks.find((task) => !data.captures.some((capture) => capture.id === task.captureId));
  if (orphan)
    throw new InputError(
      `${tree.name}: the task ${orphan.id} belongs to a capture that the project lacks. ${advice}`,
    );
  const captures = data.captures.map((stored, i) => ({
    id: stored.id,
    options: stored.options,
    tree: restoreTree(subTree(tree, folderFor(i), stored.name), stored),
  }));
  return { ...data, captures };
}

function folderFor(index: number): string {
  return `captures/${index + 1}`;
}

function restoreTree(tree: FileTree, { unread, folders, modes = {}, skipped }: StoredCapture): FileTree {
  const lost = unread.map(({ path, reason, withheld, link }): TreeFile => ({
    ...withheldFile(path, reason),
    withheld: withheld ? reason : undefined,
    link,
  }));
  const kinds = new Map(Object.entries(skipped));
  function mayHide(path: string): boolean {
    const kind = kinds.get(path.replace(/\/.*/s, ''));
    return kind !== undefined && handleMayHide(path, kind);
  }
  return {
    name: tree.name,
    files: [...tree.files.map((file) => ({ ...file, mode: own(modes, file.path) })), ...lost],
    folders,
    mayHide: kinds.size > 0 ? mayHide : undefined,
  };
}

/** The bytes of a `.checksmith` file. The same project gives the same bytes. */
export async function writeProject(project: Project, watch: Watch = {}): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    lastModDate: new Date(2000, 0, 1),
    extendedTimestamp: false,
  });
  const add = (path: string, bytes: Uint8Array): Promise<unknown> =>
    zip.add(path, new Uint8ArrayReader(bytes));
  const total = project.captures.reduce((sum, { tree }) => sum + tree.files.length, 0);
  let done = 0;
  const captures: StoredCapture[] = [];
  for (const [i, { id, tree, options }] of project.captures.entries()) {
    const unread: StoredCapture['unread'] = [];
    const sorted = tree.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    for (const file of sorted) {
      watch.onProgress?.({ stage: `Saving ${tree.name}`, done: done++, total });
      const bytes = await readWithinLimit(file).catch((error: unknown) => {
        unread.push({
          path: file.path,
          reason: messageOf(error),
          withheld: file.withheld !== undefined,
          link: file.link,
        });
      });
      if (bytes) await add(`${folderFor(i)}/${file.path}`, bytes);
    }
    captures.push({
      id,
      name: tree.name,
      options,
      folders: [...new Set([...topFolders(tree), ...(tree.folders ?? [])])].sort(),
      modes: Object.fromEntries(
        sorted.flatMap(({ path, mode }) => (mode === undefined ? [] : [[path, mode]])),
      ),
      unread,
      skipped: skippedKinds(tree),
    });
  }
  const { name, tasks, target, instances, randomSeed } = project;
  const index = { version: VERSION, name, target, instances, randomSeed, captures, tasks };
  await add(INDEX_FILE, utf8(`${JSON.stringify(index, null, 2)}\n`));
  return zip.close();
}

function skippedKinds(tree: FileTree): StoredCapture['skipped'] {
  return Object.fromEntries(
    topFolders(tree).flatMap((state) => {
      const kind = blindnessOf((name) => tree.mayHide?.(`${state}/${name}`) ?? false);
      return kind ? [[state, kind]] : [];
    }),
  );
}
