import { applicationOf, startStepsOf } from '../../engine/bundle/application';
import { KNOWN_APPLICATIONS } from '../../engine/bundle/known-applications';
import {
  parseReaderAnswers,
  printReaderAnswers,
  READER_ANSWERS_FILE,
  statesOf,
} from '../../engine/capture/reader-answers';
import { memoryTree } from '../../engine/capture/tree';
import type { Picture, Recording } from '../../engine/capture/types';
import { recordedAnswers } from '../../engine/task/readers';
import type { Reader, Step } from '../../engine/task/running';
import type { Task } from '../../engine/task/schema';
import { utf8 } from '../../engine/base/bytes';
import { InputError } from '../../engine/base/errors';
import type { Layer, RecordingRef } from '../platform/model';
import { treeLayer } from './layer-tree';
import { recordingFor } from './session';

const PRINTED_CHARACTERS = 2000;

interface ReaderState {
  status: 'unproved' | 'failed' | 'recorded';
  printed?: string;
}

export interface SetupFacts {
  application: ReturnType<typeof applicationOf>;
  knownTitles: string[];
  defaultStart: Step[];
  /** The documents, changed ones first. */
  files: string[];
  readers: ReaderState[];
}

export function documentsOf({ documents, changed }: Recording): string[] {
  return [...new Set([...changed.filter((path) => documents.includes(path)), ...documents])];
}

function readerState(task: Task, reader: Reader, recording: Recording): ReaderState {
  const alone = { ...task, readers: [reader] };
  const answer = recordedAnswers(alone, recording.end)[reader.id];
  if (!answer || statesOf(recording).some((state) => !recordedAnswers(alone, state)[reader.id])) {
    return { status: 'unproved' };
  }
  if (answer.kind === 'failed') return { status: 'failed', printed: answer.reason };
  if (answer.kind === 'absent') return { status: 'failed', printed: `${reader.file} does not exist.` };
  const printed = answer.kind === 'lines' ? answer.lines.join('\n') : JSON.stringify(answer.value, null, 2);
  return { status: 'recorded', printed: printed.slice(0, PRINTED_CHARACTERS) };
}

export async function setupFacts(ref: RecordingRef, task: Task): Promise<SetupFacts> {
  const recording = await recordingFor(ref);
  return {
    application: applicationOf(task, recording),
    knownTitles: KNOWN_APPLICATIONS.map(({ name }) => name),
    defaultStart: startStepsOf({ ...task, start: undefined }, recording),
    files: documentsOf(recording),
    readers: (task.readers ?? []).map((reader) => readerState(task, reader, recording)),
  };
}

/** The capture's answers and these together, since another of its tasks may need the earlier ones. */
export async function answersLayer(ref: RecordingRef, text: string): Promise<Layer> {
  const answers = { ...(await recordingFor(ref)).seed.readerAnswers, ...parseReaderAnswers(text) };
  const tree = memoryTree(READER_ANSWERS_FILE, [[READER_ANSWERS_FILE, utf8(printReaderAnswers(answers))]]);
  return { ...(await treeLayer(tree)), folder: '' };
}

export async function screenshots(ref: RecordingRef): Promise<{ seed: Picture; end: Picture }> {
  const { seed, end } = await recordingFor(ref);
  if (seed.screenshot && end.screenshot) return { seed: seed.screenshot, end: end.screenshot };
  throw new InputError(
    `A judge needs two examples. Put seed.png and end.png in ${ref.name}, and open it again.`,
  );
}
