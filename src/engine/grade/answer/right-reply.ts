import type { AnswerCheck } from '../../task/answer-check';
import type { Task } from '../../task/schema';
import type { Json } from '../../base/json-value';
import { Stop } from '../../checks/outcome';
import type { Reference } from '../types';
import { dayText } from './date';
import { DECLINING_REPLY } from './decline';
import { expectedValue } from './expected';
import { polarityOfValue } from './yes-no';

/** A reply that the task accepts, for its proof and its oracle. Undefined when it needs none. */
export function rightReply(task: Task, reference: Reference | undefined): string | undefined {
  if (task.infeasible) return DECLINING_REPLY;
  const checks = task.checks
    .flatMap((check) => (check.kind === 'any_of' ? (check.options[0] ?? []) : [check]))
    .filter((check) => check.kind === 'answer');
  if (checks.length === 0) return undefined;
  const fields = checks.flatMap((it) => (it.field === undefined ? [] : [[it.field, spelled(it, reference)]]));
  const sentences = checks.filter((it) => it.field === undefined).map((it) => String(spelled(it, reference)));
  const parts = [...sentences, ...(fields.length > 0 ? [JSON.stringify(Object.fromEntries(fields))] : [])];
  return parts.length > 1 ? `Answer: ${parts.join('; ')}` : parts[0];
}

function spelled(check: AnswerCheck, reference: Reference | undefined): Json {
  try {
    const value = expectedValue(check, reference);
    if (check.type === 'yes_no') return polarityOfValue(value) ?? value;
    if (check.type === 'duration' && typeof value === 'number') return `${value} minutes`;
    return check.type === 'date' ? dayText(value) : value;
  } catch (error) {
    // Grading the check says why its answer cannot be read.
    if (error instanceof Stop) return 'unknown';
    throw error;
  }
}
