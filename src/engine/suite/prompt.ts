import { DECLINING_REPLY } from '../grade/answer/decline';
import type { AnswerCheck } from '../task/answer-check';
import { singleChecks } from '../task/checks';
import type { Task } from '../task/schema';

const FORMS: Record<AnswerCheck['type'], string> = {
  number: 'a number',
  text: 'the bare text, with commas between the members of a list',
  yes_no: '"yes" or "no"',
  date: 'a date, as "YYYY-MM-DD"',
  time: 'a time of day, as "HH:MM"',
  duration: 'a duration with its units, such as "1 h 5 min"',
  choice: 'your choice',
};

function answerChecks(task: Task): AnswerCheck[] {
  return singleChecks(task.checks).filter((check) => check.kind === 'answer');
}

/** Whether a pass needs a reply from the agent. */
export function takesAnswer(task: Task): boolean {
  return !!task.infeasible || answerChecks(task).length > 0;
}

/** How a harness takes the agent's reply, where that is not as its last message. */
export interface ReplyWay {
  /** Whether any task of the bundle cannot be done. All of them then say how to decline, so that none stands out. */
  mayDecline?: boolean;
  /** The file that is read in place of the reply. */
  file?: string;
}

/** What the agent is told: the prompt, and how to answer. */
export function agentPrompt(task: Task, { mayDecline = task.infeasible, file }: ReplyWay = {}): string {
  const checks = answerChecks(task);
  const fields = new Map(checks.flatMap((it) => (it.field === undefined ? [] : [[it.field, formOf(it)]])));
  const rows = [...fields].map(([field, form]) => `- ${JSON.stringify(field)}: ${form}`);
  // The options of an `any_of` are other answers to one question.
  const asked = task.checks.flatMap((it) =>
    singleChecks([it])
      .filter((one) => one.kind === 'answer')
      .slice(0, 1),
  );
  const forms = [
    ...asked.filter(({ field }) => field === undefined).map(formOf),
    ...(rows.length > 0 ? [`one JSON object with these fields:\n${rows.join('\n')}`] : []),
  ];
  const give = (line: string): string =>
    file ? `write the line "${line}" to the file ${file}` : `end your reply with the line "${line}"`;
  const what = `${forms.join('; then ')}${rows.length > 0 ? '' : ', and nothing else.'}`;
  return [
    task.prompt,
    ...(forms.length > 0 ? [`When you know the answer, ${give('Answer: ...')}, where ... is ${what}`] : []),
    ...(mayDecline
      ? [`If the task cannot be done, change nothing and ${give(`Answer: ${DECLINING_REPLY}`)}.`]
      : []),
  ].join('\n\n');
}

function formOf({ type, choices }: AnswerCheck): string {
  return choices ? `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}` : FORMS[type];
}
