import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  parseReaderAnswers,
  printReaderAnswers,
  READER_ANSWERS_FILE,
} from '../../engine/capture/reader-answers';
import { runningFaults } from '../../engine/task/run-faults';
import { InputError, messageOf } from '../../engine/base/errors';
import { collectReaderAnswers } from '../../node/record-readers';
import { statInput } from '../../node/tree';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';

function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new InputError(`${path} could not be written: ${messageOf(error)}`);
  }
}

export const run = command(
  {
    operands: ['CAPTURE'],
    about: `Runs a task's readers on every state of a capture, and keeps what they print in its ${READER_ANSWERS_FILE}.\nThe page cannot run commands, and proves the task on these answers.`,
    options: {
      task: { value: 'FILE', help: 'The task file' },
      out: { value: 'FILE', help: 'Where to keep the answers, when the capture is a zip' },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    if (values.task === undefined) throw new InputError('Give the task file, as --task FILE.');
    const task = readTaskFile(values.task);
    if (!task.readers) throw new InputError(`${values.task} defines no readers.`);
    const faults = runningFaults(task);
    if (faults.length > 0) throw new InputError(faults.map((fault) => fault.message).join('\n'));
    const out = values.out ?? (statInput(path).isDirectory() ? join(path, READER_ANSWERS_FILE) : undefined);
    if (out === undefined)
      throw new InputError(`${path} is not a folder. Give --out ${READER_ANSWERS_FILE}.`);
    // Other tasks' answers are kept, and a file that holds anything else is refused.
    const earlier = existsSync(out) ? parseReaderAnswers(readFileSync(out, 'utf8')) : {};
    const recording = await readRecording(path, values, task);
    const answers = await collectReaderAnswers(task, recording, (line) =>
      console.error(`running reader: ${line}`),
    );
    replaceFile(out, printReaderAnswers({ ...earlier, ...answers }));
    for (const answer of Object.values(answers)) {
      if (answer.kind === 'failed') console.error(`warning: on one of the states, ${answer.reason}`);
    }
    console.log(`Recorded ${Object.keys(answers).length} answers in ${out}`);
    return 0;
  },
);
