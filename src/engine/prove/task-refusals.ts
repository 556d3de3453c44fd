import { checkId } from '../task/checks';
import { taskIssues } from '../task/parse';
import { whyReserved } from '../task/reserved-names';
import type { Task } from '../task/schema';
import type { Json } from '../base/json-value';
import type { Finding } from './types';

/** What is wrong with the task's own fields. A task made in the page or from flags has met no parser. */
export function taskRefusals(task: Task): Finding[] {
  const findings: Finding[] = [];
  const refuse = (code: string, message: string): number => findings.push({ code, message });
  if (task.checks.length === 0 && !task.infeasible)
    refuse('no_checks', 'The task has no checks. Record an edit that the application saves, or add a check.');
  if (task.prompt.trim() === '') refuse('no_prompt', 'The task has no prompt. Write what the user asks for.');
  if ([task.prompt, ...(task.prompts ?? [])].some(isPlaceholder))
    refuse(
      'no_prompt',
      'The prompt is still the placeholder. Write what the user asks for, naming the application.',
    );
  const reserved = whyReserved(task.name);
  if (reserved) refuse('bad_name', `"${task.name}" cannot be the task's name: ${reserved}. Choose another.`);
  for (const { path, message } of taskIssues(JSON.parse(JSON.stringify(task)) as Json)) {
    const isSaid = path.length === 1 && findings.some(({ code }) => code === `no_${path[0]}`);
    if (path[0] === 'name')
      refuse('bad_name', `"${task.name}" cannot be the task's ${message.replaceAll('"', '')}.`);
    else if (path[0] === 'checks' && typeof path[1] === 'number') {
      const check = checkId(task.checks[path[1]]!, path[1]);
      findings.push({ code: 'malformed_task', check, message: `The task is malformed: ${message}.` });
    } else if (!isSaid) refuse('malformed_task', `The task is malformed: ${message}.`);
  }
  return findings;
}

export function isPlaceholder(prompt: string): boolean {
  return prompt.trimStart().startsWith('REPLACE:');
}
