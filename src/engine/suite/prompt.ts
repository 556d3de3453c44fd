import type { AnswerCheck } from '../task/answer-check';
import { singleChecks } from '../task/checks';
import type { Task } from '../task/schema';

const FORMS: Record<AnswerCheck['type'], string> = {
  number: 'a number',
  text: 'text',
  yes_no: '"yes" or "no"',
  date: 'a date, as "YYYY-MM-DD"',
  time: 'a time of day, as "HH:MM"',
  duration: 'a duration with its units, such as "1 h 5 min"',
  choice: 'text',
};

function answerChecks(task: Task): AnswerCheck[] {
  return singleChecks(task.checks).filter((check) => check.kind === 'answer');
}

/** Whether a pass needs a reply from the agent. */
export function takesAnswer(task: Task): boolean {
  return !!task.infeasible || answerChecks(task).length > 0;
}

/** What the agent is told: the prompt, and how to answer where the prompt alone cannot say. */
export function agentPrompt(task: Task): string {
  const checks = answerChecks(task);
  const fields = new Map(checks.flatMap((it) => (it.field === undefined ? [] : [[it.field, formOf(it)]])));
  const unlisted = checks.find(
    ({ field, choices }) => field === undefined && choices?.some((choice) => !task.prompt.includes(choice)),
  );
  const rows = [...fields].map(([field, form]) => `- ${JSON.stringify(field)}: ${form}`);
  return [
    task.prompt,
    ...(unlisted ? [`Answer with ${formOf(unlisted)}.`] : []),
    ...(rows.length > 0
      ? [`Give your final answer as one JSON object with these fields:\n${rows.join('\n')}`]
      : []),
  ].join('\n\n');
}

function formOf({ type, choices }: AnswerCheck): string {
  return choices ? `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}` : FORMS[type];
}
