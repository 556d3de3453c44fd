import type { ReaderAnswer, State } from '../capture/types';
import { sha256, utf8 } from '../base/bytes';
import { baseName, type FileState } from '../base/home';
import type { Reader } from './running';
import type { Task } from './schema';

export function readerSeconds(reader: Reader): number {
  return reader.timeout_s ?? 60;
}

/** The longest that the task's readers may take together. One that fails runs again, on the recorded file. */
export function readersSeconds(task: Task): number {
  return (task.readers ?? []).reduce((sum, reader) => sum + 2 * readerSeconds(reader), 0);
}

/** Changes with anything that could change the answer, so that a recorded one is never stale. */
export function readerKey(reader: Reader, bytes: Uint8Array): string {
  const { argv, stdin, output, display } = reader;
  return sha256(utf8(JSON.stringify([argv, stdin, output, !!display, baseName(reader.file), sha256(bytes)])));
}

/** The answer for a file that no command can be given. */
export function answerWithoutBytes(file: Exclude<FileState, { kind: 'file' }>): ReaderAnswer {
  return file.kind === 'absent' ? { kind: 'absent' } : { kind: 'failed', reason: file.reason };
}

/** By reader id. A reader is left out when its answer for this state is not recorded. */
export function recordedAnswers(task: Task, state: State): Record<string, ReaderAnswer> {
  const answers: Record<string, ReaderAnswer> = {};
  for (const reader of task.readers ?? []) {
    const file = state.views.home.file(reader.file);
    const answer =
      file.kind === 'file' ? state.readerAnswers?.[readerKey(reader, file.bytes)] : answerWithoutBytes(file);
    if (answer) answers[reader.id] = answer;
  }
  return answers;
}

/** One word of a POSIX shell, whatever the text holds. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** All that the reader runs, for a person to review. Control characters are spelled out, so none can hide a part. */
export function describeReader(reader: Reader): string {
  const command = reader.argv.map(shellWord).join(' ');
  const whole = reader.stdin === undefined ? command : `${command} <<< ${shellWord(reader.stdin)}`;
  return whole.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (it) => `\\u{${it.codePointAt(0)!.toString(16)}}`);
}
