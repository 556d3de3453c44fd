import type { RecordingOptions } from '../../engine/capture/types';
import { shellWord } from '../../engine/task/readers';
import type { Reader } from '../../engine/task/running';
import type { Check, SingleCheck, Task } from '../../engine/task/schema';

/** The task with one reader replaced. The checks that use it follow its id and its file. */
export function withReader(task: Task, index: number, reader: Reader): Task {
  const readers = task.readers ?? [];
  const { id } = readers[index]!;
  // While two readers share an id, whose checks are whose cannot be told.
  const isShared = readers.some((other, at) => at !== index && other.id === id);
  const follow = (check: SingleCheck): SingleCheck =>
    !isShared && 'reader' in check && check.reader === id
      ? { ...check, reader: reader.id, file: reader.file }
      : check;
  const checks = task.checks.map((check): Check =>
    check.kind === 'any_of'
      ? { ...check, options: check.options.map((option) => option.map(follow)) }
      : follow(check),
  );
  return { ...task, checks, readers: readers.with(index, reader) };
}

/** Runs the task's readers on every state of the capture, as the page has it. */
export function recordingCommand(captureFile: string, taskFile: string, options: RecordingOptions): string {
  const flag = (name: string, values: (string | undefined)[]): string[] =>
    values.flatMap((value) => (value === undefined ? [] : [`--${name}`, value]));
  return [
    ...['checksmith', 'readers', captureFile, '--task', taskFile, '--out', 'reader-answers.json'],
    ...flag('seed-checkpoint', [options.seedCheckpoint]),
    ...flag('end-checkpoint', [options.endCheckpoint]),
    ...flag('own', [...(options.ownedPaths ?? []), ...(options.alsoOwned ?? [])]),
  ]
    .map(shellWord)
    .join(' ');
}
