import { statesOf, withReaderAnswers, type ReaderAnswers } from '../engine/capture/reader-answers';
import type { Recording } from '../engine/capture/types';
import { describeReader, readerKey } from '../engine/task/readers';
import type { Task } from '../engine/task/schema';
import { runReader } from '../verifier/readers';

/** Runs each reader once on each version of its file. `announce` is given the command before it first runs. */
export async function collectReaderAnswers(
  task: Task,
  recording: Recording,
  announce: (command: string) => void,
): Promise<ReaderAnswers> {
  const answers: ReaderAnswers = {};
  for (const reader of task.readers ?? []) {
    announce(describeReader(reader));
    for (const state of statesOf(recording)) {
      const file = state.views.home.file(reader.file);
      if (file.kind === 'file') answers[readerKey(reader, file.bytes)] ??= await runReader(reader, file);
    }
  }
  return answers;
}

export async function runReadersOn(
  task: Task,
  recording: Recording,
  announce: (command: string) => void,
): Promise<Recording> {
  if (!task.readers) return recording;
  return withReaderAnswers(recording, await collectReaderAnswers(task, recording, announce));
}
