import { holdsStates, isCapture, openCapture } from '../capture/open';
import type { Project } from '../capture/project';
import { loadRecording } from '../capture/recording';
import { findFile, readText, readWithinLimit, subTree, topFolders } from '../capture/tree';
import type { Capture, FileTree, Recording, RecordingOptions } from '../capture/types';
import { zipTree } from '../capture/zip-tree';
import type { Toolkit } from '../formats/lens';
import { taskRefusals } from '../prove/task-refusals';
import { recommend } from '../recommend/recommend';
import { parseTask } from '../task/parse';
import { optionsForTask } from '../task/recording-options';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { isObject } from '../base/json-value';
import { freeTaskName, taskNameFor } from './names';
import type { SuiteMember } from './suite';

/** At a capture's root: the task that a folder of captures exports for it. */
export const TASK_FILE = 'task.json';

export function membersOfProject(
  { captures, tasks }: Project,
  toolkit: Toolkit,
  allowSecrets?: string[],
): SuiteMember[] {
  const taken = tasks.flatMap(({ task }) => (isObject(task) ? String(task.name) : []));
  return tasks.map(({ captureId, task }) => {
    const { tree, options } = captures.find((capture) => capture.id === captureId)!;
    const name = isObject(task) && typeof task.name === 'string' && task.name ? task.name : tree.name;
    const drafted = task ? name : freeTaskName(taskNameFor(tree.name), taken);
    taken.push(drafted);
    return {
      name,
      load: async () =>
        loadMember(await openCapture(tree), storedTask(task, name) ?? drafted, toolkit, {
          ...options,
          allowSecrets,
        }),
    };
  });
}

/**
 * A member for each folder and zip in a folder of captures, or none when the tree is no such folder.
 * Each gives its own task file's task, or else the recommended one for the prompt in its `case.json`.
 */
export function membersOfFolder(tree: FileTree, toolkit: Toolkit, options?: RecordingOptions): SuiteMember[] {
  const zips = tree.files.filter(({ path }) => /^[^/.][^/]*\.zip$/i.test(path));
  const folders = topFolders(tree)
    .filter((name) => !name.startsWith('.'))
    .map((name) => subTree(tree, name, name));
  if (holdsStates(tree)) return [];
  if (zips.length === 0 && folders.length === 1) return membersOfFolder(folders[0]!, toolkit, options);
  if (zips.length === 0 && (isCapture(tree) || !folders.some(isCapture))) return [];
  const member = (name: string, open: () => Promise<FileTree>): SuiteMember => ({
    name,
    async load() {
      const capture = await openCapture(await open());
      const stem = name.replace(/\.zip$/i, '');
      return loadMember(
        { ...capture, name: stem },
        (await taskIn(capture.tree)) ?? taskNameFor(stem),
        toolkit,
        options,
      );
    },
  });
  return [
    ...folders.map((folder) => member(folder.name, async () => folder)),
    ...zips.map((zip) =>
      member(zip.path, async () => zipTree(new Blob([(await readWithinLimit(zip)).slice()]), zip.path)),
    ),
  ];
}

/** A project keeps a task as its author left it, so it may be unfinished. */
function storedTask(task: unknown, name: string): Task | undefined {
  if (!task) return undefined;
  const isShaped =
    isObject(task) &&
    typeof task.name === 'string' &&
    typeof task.prompt === 'string' &&
    Array.isArray(task.checks);
  const refusals = isShaped ? taskRefusals(task as Task) : [];
  if (refusals.length > 0) throw new InputError(refusals.map(({ message }) => message).join(' '));
  return parseTask(JSON.stringify(task, null, 2), name);
}

export async function taskIn(tree: FileTree): Promise<Task | undefined> {
  const file = findFile(tree, TASK_FILE);
  return file && parseTask(await readText(tree, file), `${tree.name}/${TASK_FILE}`);
}

/** `wanted` is the task as written, or the name for one that is to be drafted. */
async function loadMember(
  capture: Capture,
  wanted: Task | string,
  toolkit: Toolkit,
  options: RecordingOptions = {},
): Promise<{ task: Task; recording: Recording }> {
  const prompt = typeof wanted === 'string' ? (options.prompt ?? capture.prompt) : wanted.prompt;
  if (!prompt)
    throw new InputError(`It has no prompt. Give it a ${TASK_FILE}, or a "prompt" in its case.json.`);
  const recording = await loadRecording(
    capture,
    toolkit,
    typeof wanted === 'string' ? { ...options, prompt } : optionsForTask(options, wanted),
  );
  return {
    task: typeof wanted === 'string' ? recommend(recording, { name: wanted, prompt }).task : wanted,
    recording,
  };
}
