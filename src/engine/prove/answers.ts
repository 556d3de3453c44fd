import { InputError } from '../base/errors';
import { jsonEqual, type Json } from '../base/json-value';
import type { Recording } from '../capture/types';
import { recommend, type Drafting } from '../recommend/recommend';
import type { Recommendation } from '../recommend/types';
import type { Choices } from '../task/policy';
import type { Task } from '../task/schema';

export type Brief = Pick<Task, 'name' | 'prompt' | 'choices' | 'set_aside'> & Pick<Drafting, 'free'>;

/** The draft for a task's prompt and answers. An attempt that is set aside teaches nothing. */
export function draftFor(
  { name, prompt, choices, set_aside, free }: Brief,
  recording: Recording,
): Recommendation {
  return recommend(recording, { name, prompt, choices, setAside: set_aside, free });
}

export function isAsDrafted(task: Task, recording: Recording): boolean {
  return jsonEqual(plain(draftFor(task, recording).task.checks), plain(task.checks));
}

function plain(value: unknown): Json {
  return JSON.parse(JSON.stringify(value));
}

/** The draft with further answers. One that answers no question is refused, since it would be lost unseen. */
export function draftWith(answers: Choices, brief: Brief, recording: Recording): Recommendation {
  const draft = draftFor({ ...brief, choices: { ...brief.choices, ...answers } }, recording);
  for (const [id, option] of Object.entries(answers)) {
    const question = draft.questions.find((it) => it.id === id);
    if (!question) {
      const asked = draft.questions.map((it) => it.id).join(', ');
      throw new InputError(
        `There is no question "${id}". ${asked ? `The questions are: ${asked}.` : 'This prompt leaves none open.'}`,
      );
    }
    const options = question.options.map((it) => it.id);
    if (!options.includes(option))
      throw new InputError(`"${option}" is no answer to "${id}". The answers are: ${options.join(', ')}.`);
  }
  return draft;
}
