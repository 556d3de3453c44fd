import { InputError } from '../engine/base/errors';
import type { Recording } from '../engine/capture/types';
import { draftWith, isAsDrafted, type Brief } from '../engine/prove/answers';
import { openQuestions } from '../engine/prove/open-questions';
import type { Choices, Question } from '../engine/task/policy';
import type { Task } from '../engine/task/schema';

export const CHOOSE_OPTION = {
  choose: { value: 'QUESTION=OPTION', repeats: true, help: 'Answer one of the questions that draft lists' },
} as const;

export function parseChoices(texts: readonly string[] = []): Choices {
  const pairs = texts.map((text) => {
    const cut = text.lastIndexOf('=');
    if (cut < 1) throw new InputError(`--choose takes QUESTION=OPTION, not "${text}".`);
    return [text.slice(0, cut), text.slice(cut + 1)];
  });
  return Object.fromEntries(pairs);
}

/** The drafted task, with a line on standard error for each question that is left to its default. */
export function draftedTask(brief: Brief, recording: Recording, choose?: readonly string[]): Task {
  const { task, questions } = draftWith(parseChoices(choose), brief, recording);
  for (const { id, text, chosen, options } of openQuestions(questions, task.choices)) {
    const others = options.filter((it) => it.id !== chosen).map((it) => `--choose ${id}=${it.id}`);
    const taken = options.find((it) => it.id === chosen)?.text ?? chosen;
    console.error(printable(`question: ${text} Taken: ${taken} (otherwise ${others.join(' or ')})`));
  }
  return task;
}

/** Answers redraft the checks, which would lose what the author wrote in them. */
export function answeredTask(task: Task, recording: Recording, choose?: readonly string[]): Task {
  if (!choose) return task;
  if (!isAsDrafted(task, recording))
    throw new InputError(
      `--choose redrafts the checks, and those of "${task.name}" were edited. Run "checksmith draft" with --task and --choose, and carry over what you want.`,
    );
  return { ...task, ...draftedTask(task, recording, choose) };
}

export function questionLines({ id, text, chosen, options }: Question): string[] {
  const optionLines = options.flatMap(({ example, add_to_prompt, ...option }) => [
    `  ${option.id === chosen ? '*' : ' '} --choose ${id}=${option.id}  ${option.text}`,
    ...(example?.accepts ? [`        accepts: ${example.accepts}`] : []),
    ...(example?.rejects ? [`        rejects: ${example.rejects}`] : []),
    ...(add_to_prompt ? [`        add to the prompt: ${add_to_prompt}`] : []),
  ]);
  return [text, ...optionLines];
}

/** A file's own control characters must not reach the terminal. */
export function printable(line: string): string {
  return line.replace(/\n/g, ' ⏎ ').replace(/\p{Cc}/gu, ' ');
}

export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines.map((line) => `  ${printable(line)}`)].join('\n')] : [];
}
