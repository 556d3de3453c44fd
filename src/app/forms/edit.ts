import type { Task } from '../../engine/task/schema';

/** `field` names what is being typed in, so that a run of keystrokes is undone at once. */
export interface TaskProps {
  task: Task;
  onchange(task: Task, field?: string): void;
}

/** A copy with the patch applied. A field patched to undefined is left out, as a task file leaves it out. */
export function patched<Value extends object>(value: Value, patch: Partial<Value>): Value {
  const entries = Object.entries({ ...value, ...patch }).filter(([, part]) => part !== undefined);
  return Object.fromEntries(entries) as Value;
}

export function unlessEmpty<Value extends object | string>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

export function freeName(stem: string, taken: readonly string[], joiner = '-'): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${joiner}${number}`;
  return name;
}
