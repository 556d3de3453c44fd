import { commandWords } from '../engine/task/command-words';
import type { Task } from '../engine/task/schema';
import { InputError, messageOf } from '../engine/base/errors';
import type { Values } from './command';

/** What files cannot tell, and a harness needs in order to run the task. */
export const APPLICATION_OPTIONS = {
  application: { value: 'NAME', repeats: true, help: "The application's name; again for each further one" },
  package: { value: 'NAMES', help: 'The Debian packages that install it' },
  launch: { value: 'COMMAND', help: 'The command that starts it' },
  'window-class': { value: 'CLASS', help: "Its window's class" },
} as const;

export function withApplication(task: Task, values: Values<typeof APPLICATION_OPTIONS>): Task {
  const [name, ...others] = values.application ?? [];
  const given = Object.entries({
    name,
    package: values.package,
    launch: values.launch === undefined ? undefined : launchWords(values.launch),
    window_class: values['window-class'],
  }).filter(([, value]) => value !== undefined);
  if (given.length === 0) return task;
  return {
    ...task,
    application: { ...task.application, ...Object.fromEntries(given) },
    ...(others.length > 0 && { other_applications: others.map((other) => ({ name: other })) }),
  };
}

function launchWords(command: string): string[] {
  try {
    return commandWords(command);
  } catch (error) {
    throw new InputError(`--launch: ${messageOf(error)}`);
  }
}
