import { singleChecks } from '../task/checks';
import { nearMiss } from './near-miss';
import type { Setting } from './subject';
import type { Trial } from './types';
import { valueWords } from './wording';

/** Variations of the right reply to a task with one question. */
export function replyVariations({ task, end }: Setting): Trial[] {
  const questions = singleChecks(task.checks).filter((check) => check.kind === 'answer');
  const [question] = questions;
  if (!question || questions.length > 1 || question.field !== undefined || end.answer === undefined)
    return [];
  const right = end.answer;
  const step = 1 + Math.floor(2 * (question.tolerance ?? 0));
  const other =
    question.choices?.find((it) => it.toLowerCase() !== right.toLowerCase()) ??
    String(nearMiss(right, '', '', step));
  const trial = (code: string, label: Trial['label'], answer: string): Trial => ({
    code,
    title: `The reply is ${valueWords(answer)}.`,
    label,
    input: { ...end, answer },
  });
  return [
    trial('near_miss', 'wrong', other),
    trial('every_candidate', 'wrong', `${other} or ${right}`),
    trial('reworded_reply', 'harmless', `The answer is ${right}.`),
  ];
}
