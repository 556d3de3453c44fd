import type { Check, Task } from '../../task/schema';
import type { Variation } from '../types';

export type Fix = NonNullable<Variation['fix']>;

/** The check goes last, under an id that no other has. */
export function withCheck(task: Task, check: Check): Task {
  const stem = check.id ?? check.kind.replaceAll('_', '-');
  let id = stem;
  for (let n = 2; task.checks.some((it) => it.id === id); n++) id = `${stem}-${n}`;
  return { ...task, checks: [...task.checks, { ...check, id }] };
}
