import { openCapture } from '../capture/open';
import type { Project } from '../capture/project';
import { loadRecording } from '../capture/recording';
import { findFile, readText } from '../capture/tree';
import type { FileTree, Recording, RecordingOptions } from '../capture/types';
import type { Toolkit } from '../lenses/types';
import { recommend } from '../recommend/recommend';
import { parseTask } from '../task/parse';
import type { Task } from '../task/schema';
import { InputError } from '../views/errors';
import { isObject } from '../views/json-value';
import { taskNameFor } from './names';
import type { SuiteMember } from './suite';

/** At a capture's root: the task that a folder of captures exports for it. */
export const TASK_FILE = 'task.json';

export function membersOfProject({ captures, tasks }: Project, toolkit: Toolkit): SuiteMember[] {
  return tasks.map(({ captureId, task }) => {
    const { tree, options } = captures.find((capture) => capture.id === captureId)!;
    const name = isObject(task) && typeof task.name === 'string' && task.name ? task.name : tree.name;
    const written = (): Task | undefined =>
      task ? parseTask(JSON.stringify(task, null, 2), name) : undefined;
    return { name, load: async () => loadMember(tree, written(), toolkit, options) };
  });
}

/** Each capture gives its own task file's task, or else the recommended one for its `case.json`'s prompt. */
export function membersOfFolder(
  trees: readonly FileTree[],
  toolkit: Toolkit,
  options?: RecordingOptions,
): SuiteMember[] {
  return trees.map((tree) => ({
    name: tree.name,
    load: async () => loadMember(tree, await taskIn(tree), toolkit, options),
  }));
}

export async function taskIn(tree: FileTree): Promise<Task | undefined> {
  const file = findFile(tree, TASK_FILE);
  return file && parseTask(await readText(tree, file), `${tree.name}/${TASK_FILE}`);
}

async function loadMember(
  tree: FileTree,
  written: Task | undefined,
  toolkit: Toolkit,
  options: RecordingOptions = {},
): Promise<{ task: Task; recording: Recording }> {
  const capture = await openCapture(tree);
  const prompt = written?.prompt ?? options.prompt ?? capture.prompt;
  if (!prompt)
    throw new InputError(`It has no prompt. Give it a ${TASK_FILE}, or a "prompt" in its case.json.`);
  const recording = await loadRecording(capture, toolkit, { ...options, prompt: options.prompt ?? prompt });
  return { task: written ?? recommend(recording, { name: taskNameFor(tree.name), prompt }).task, recording };
}
