import { commandWords } from '../engine/task/command-words';
import type { Task } from '../engine/task/schema';
import { InputError, messageOf } from '../engine/base/errors';
import type { Values } from './command';

/** What files cannot tell, and a harness needs in order to run the task. */
export const APPLICATION_OPTIONS = {
  application: { value: 'NAME', help: "The application's name" },
  package: { value: 'NAMES', help: 'The Debian packages that install it' },
  launch: { value: 'COMMAND', help: 'The command that starts it' },
  'window-class': { value: 'CLASS', help: "Its window's class" },
} as const;

export function withApplication(task: Task, values: Values<typeof APPLICATION_OPTIONS>): Task {
  const given = Object.entries({
    name: values.application,
    package: values.package,
    launch: values.launch === undefined ? undefined : launchWords(values.launch),
    window_class: values['window-class'],
  }).filter(([, value]) => value !== undefined);
  return given.length === 0
    ? task
    : { ...task, application: { ...task.application, ...Object.fromEntries(given) } };
}

function launchWords(command: string): string[] {
  try {
    return commandWords(command);
  } catch (error) {
    throw new InputError(`--launch: ${messageOf(error)}`);
  }
}
