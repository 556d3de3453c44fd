import type { Task } from '../../../engine/task/schema';
import { patched, unlessEmpty } from '../../forms/edit';

/** The task with a name on one of its lists, or off it. An empty list is left out. */
export function toggled(
  task: Task,
  list: 'set_aside' | 'leave_out' | 'allow_secrets',
  name: string,
  on: boolean,
): Task {
  const names = [...(task[list] ?? []).filter((it) => it !== name), ...(on ? [name] : [])];
  return patched(task, { [list]: unlessEmpty(names) });
}
