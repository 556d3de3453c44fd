import { InputError, messageOf } from '../base/errors';
import { parseJson } from '../formats/json/parse';
import { isObject } from '../base/json-value';
import type { ReaderAnswer, Recording, State } from './types';

/** At the capture's root. A browser cannot run readers, so the command line records what they print. */
export const READER_ANSWERS_FILE = 'reader-answers.json';
const VERSION = 1;
const ADVICE = 'Remove it, and record the answers again with "checksmith readers".';

/** By a key that hashes the command and the bytes that it read. */
export type ReaderAnswers = Record<string, ReaderAnswer>;

export function printReaderAnswers(answers: ReaderAnswers): string {
  return `${JSON.stringify({ version: VERSION, answers }, null, 2)}\n`;
}

export function parseReaderAnswers(text: string): ReaderAnswers {
  let stored;
  try {
    stored = parseJson(text);
  } catch (error) {
    throw new InputError(`${READER_ANSWERS_FILE} is not JSON (${messageOf(error)}). ${ADVICE}`);
  }
  if (isObject(stored) && typeof stored.version === 'number' && stored.version > VERSION) {
    throw new InputError(
      `${READER_ANSWERS_FILE} was written by a newer Checksmith. Update Checksmith to read it.`,
    );
  }
  const answers = isObject(stored) ? stored.answers : undefined;
  if (isObject(answers) && Object.values(answers).every(isAnswer)) return answers as ReaderAnswers;
  throw new InputError(`${READER_ANSWERS_FILE} does not hold readers' answers. ${ADVICE}`);
}

function isAnswer(answer: unknown): boolean {
  if (!isObject(answer)) return false;
  if (answer.kind === 'lines')
    return Array.isArray(answer.lines) && answer.lines.every((line) => typeof line === 'string');
  if (answer.kind === 'failed') return typeof answer.reason === 'string';
  return answer.kind === 'absent' || (answer.kind === 'json' && 'value' in answer);
}

/** Every state that a task is proved on. */
export function statesOf(recording: Recording): State[] {
  const starts = [recording, ...recording.variants];
  return [...starts.flatMap(({ shippedSeed, end }) => [shippedSeed, end]), ...recording.attempts];
}

export function withReaderAnswers(recording: Recording, answers: ReaderAnswers): Recording {
  const answered = <S extends State>(state: S): S => ({
    ...state,
    readerAnswers: { ...state.readerAnswers, ...answers },
  });
  function start<Start extends Pick<Recording, 'seed' | 'shippedSeed' | 'end'>>(it: Start): Start {
    const seed = answered(it.seed);
    return {
      ...it,
      seed,
      shippedSeed: answered(it.shippedSeed),
      end: it.end === it.seed ? seed : answered(it.end),
    };
  }
  return {
    ...start(recording),
    attempts: recording.attempts.map(answered),
    variants: recording.variants.map(start),
  };
}
