import { verifierData } from '../../engine/bundle/verifier-script';
import { errorVerdict } from '../../engine/grade/grade';
import { needsReference } from '../../engine/grade/needs';
import { startFactsOfTask } from '../../engine/grade/preflight';
import { recordedTask } from '../../engine/suite/plan';
import { describeReader } from '../../engine/task/readers';
import { recordingFor } from '../../engine/task/recording-for';
import { runningFaults } from '../../engine/task/run-faults';
import type { Task } from '../../engine/task/schema';
import { InputError, messageOf } from '../../engine/views/errors';
import { loadToolkit } from '../../node/sqlite';
import { exitCodeOf, gradeHome, type Job, type VerdictLine } from '../../verifier/grade-home';
import { unpackJob } from '../../verifier/job';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile, type CaptureValues } from '../inputs';

async function jobOfTask(task: Task): Promise<Job> {
  if (needsReference(task) || task.parameters) {
    throw new InputError(
      "This task is graded against its recording. Give --capture CAPTURE, or run the bundle's verifier.",
    );
  }
  return { task, toolkit: await loadToolkit(), start: startFactsOfTask(task) };
}

async function jobOfCapture(written: Task, capture: string, values: CaptureValues): Promise<Job> {
  const whole = await readRecording(capture, values, written.prompt);
  const task = recordedTask(written, whole);
  // By way of what a verifier would embed, so that the two cannot disagree.
  return unpackJob(verifierData(task, recordingFor(task, whole)), await loadToolkit());
}

function account(line: VerdictLine): string {
  if (line.ready) return 'ready: the task is yet to be done, and all that it works on is there';
  const rows = line.checks.map(({ id, passed, undecided, description }) => {
    const mark = passed ? 'ok' : undecided ? 'undecided' : 'FAILED';
    return `${mark.padEnd(10)}${id}: ${description}`;
  });
  const notes = [
    `progress ${Math.round((line.progress ?? 0) * 100)}%`,
    line.clean ? 'clean' : 'a guard failed',
    ...(line.declined ? ['the agent declined a task that can be done'] : []),
    ...(line.settled === false ? ['the files had not settled'] : []),
  ];
  return [...rows, '', `${line.verdict} (${notes.join(', ')})`].join('\n');
}

export const run = command(
  {
    name: 'verify',
    operands: ['TASK.json'],
    about: 'Grades one home by a task file, and exits 0 (pass), 1 (fail) or 2 (error).',
    options: {
      home: { value: 'DIR', help: 'The home to grade' },
      capture: { value: 'CAPTURE', help: 'The recording, for checks that compare with it' },
      answer: { value: 'TEXT', help: "The agent's final reply" },
      'answer-file': {
        value: 'FILE',
        help: 'The same, from a file that the agent may or may not have written',
      },
      screenshot: { value: 'FILE', help: 'The screen to judge, in place of taking a screenshot' },
      settle: { help: 'Wait until the files have stopped changing, for at most 15 s' },
      preflight: { help: 'Check that a freshly reset home is ready for the agent; exits 0 when it is' },
      json: { help: 'Print the verdict as one line of JSON' },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    let line: VerdictLine;
    try {
      if (values.home === undefined) throw new InputError('Give the home to grade, as --home DIR.');
      const task = readTaskFile(path);
      const faults = runningFaults(task);
      if (faults.length > 0) throw new InputError(faults.map((fault) => fault.message).join('\n'));
      const job = await (values.capture === undefined
        ? jobOfTask(task)
        : jobOfCapture(task, values.capture, values));
      for (const reader of task.readers ?? []) console.error(`running reader: ${describeReader(reader)}`);
      line = await gradeHome(job, values.home, { ...values, answerFile: values['answer-file'] });
    } catch (error) {
      line = errorVerdict(messageOf(error));
    }
    if (line.verdict === 'error') console.error(`checksmith: ${line.reason}`);
    if (values.json) console.log(JSON.stringify(line));
    else if (line.verdict !== 'error') console.log(account(line));
    return exitCodeOf(line);
  },
);
