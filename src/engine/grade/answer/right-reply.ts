import { singleChecks } from '../../task/checks';
import type { Task } from '../../task/schema';
import type { Reference } from '../types';
import { expectedValue } from './expected';

export function rightReply(task: Task, reference: Reference | undefined): string | undefined {
  const check = singleChecks(task.checks).find((it) => it.kind === 'answer');
  return check && String(expectedValue(check, reference));
}
