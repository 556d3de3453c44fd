import { parseTask, taskProblems, type TaskProblem } from '../../engine/task/parse';
import type { Task } from '../../engine/task/schema';
import { InputError } from '../../engine/base/errors';
import { parseJson } from '../../engine/formats/json/parse';
import { decodeText } from '../../engine/formats/text/decode';

/**
 * `task` is there when the cards can show it. A name, a prompt or a first check that is still to be written
 * is a problem, but keeps nothing else from being edited.
 */
export function readTaskText(text: string): { problems: TaskProblem[]; task?: Task } {
  const problems = taskProblems(text);
  if (
    !problems.every(({ path }) => path.length === 1 && ['name', 'prompt', 'checks'].includes(String(path[0])))
  ) {
    return { problems };
  }
  const task = parseJson(text.trim()) as Task;
  return isEditable(task) ? { problems, task } : { problems };
}

export function isEditable(task: unknown): boolean {
  const { name, prompt, checks } = Object(task) as Record<string, unknown>;
  return typeof name === 'string' && typeof prompt === 'string' && Array.isArray(checks);
}

export async function readTask(file: File): Promise<Task> {
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (!text) throw new InputError(`${file.name} is not a text file, so it holds no task.`);
  return parseTask(text.content, file.name);
}
