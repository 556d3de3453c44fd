import type { Recording } from '../capture/types';
import type { Finding } from '../prove/types';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { domainOf } from './domains';
import { placeholdersIn } from './fill';
import { linksTo } from './references';

/** A parameter must have values, be told to the agent, and make a difference to the grading. */
export function parameterRefusals(task: Task, recording: Recording): Finding[] {
  const prompts = [task.prompt, ...(task.prompts ?? [])];
  const graded = placeholdersIn([task.checks, task.variants ?? []]);
  const known = new Set<string>();
  const messages: string[] = [];
  for (const [name, parameter] of Object.entries(task.parameters ?? {})) {
    try {
      const names = [...domainOf(name, parameter, recording.shippedSeed.views).at(0).keys()];
      const isIn = (used: string[]): boolean => names.some((it) => used.includes(it));
      const taken = names.find((it) => known.has(it) && [...graded, ...placeholdersIn(prompts)].includes(it));
      if (taken) messages.push(`Two parameters give {${taken}}. Rename one, or write {${name}.${taken}}.`);
      for (const it of names) known.add(it);
      const { recorded } = parameter;
      const isReferredTo = (): boolean =>
        typeof recorded === 'string' && linksTo(recorded, recording).length > 0;
      if (!isIn(graded) && !task.infeasible && !isReferredTo())
        messages.push(
          `Parameter "${name}" is in no check, so every value of it would be graded alike. If it names a record that the edit refers to, give that name as "recorded".`,
        );
      else if (
        !isIn(placeholdersIn(task.variants ?? [])) &&
        !prompts.every((prompt) => isIn(placeholdersIn(prompt)))
      )
        messages.push(`Parameter "${name}" is missing from a prompt, so the agent could not know its value.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [{ code: 'bad_parameter', message: error.message }];
    }
  }
  const unknown = known.size > 0 ? placeholdersIn(prompts).filter((name) => !known.has(name)) : [];
  messages.push(...unknown.map((name) => `The prompt has {${name}}, but no parameter gives it.`));
  return messages.map((message) => ({ code: 'bad_parameter', message }));
}
