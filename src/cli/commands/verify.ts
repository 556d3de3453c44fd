import { errorVerdict } from '../../engine/grade/grade';
import { describeReader } from '../../engine/task/readers';
import { InputError, messageOf } from '../../engine/base/errors';
import { jobOf } from '../../node/job';
import { exitCodeOf, gradeHome, type VerdictLine } from '../../verifier/grade-home';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';

function account(line: VerdictLine): string {
  if (line.ready) return 'ready: the task is yet to be done, and its files are there';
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
      const { capture } = values;
      const recording = capture === undefined ? undefined : await readRecording(capture, values, task);
      const job = await jobOf(task, recording);
      if (values.preflight && !recording)
        console.error('warning: without --capture, preflight misses a record that is gone from its file');
      for (const reader of task.readers ?? []) console.error(`running reader: ${describeReader(reader)}`);
      line = await gradeHome(job, values.home, {
        ...values,
        answerFile: values['answer-file'],
      });
    } catch (error) {
      line = errorVerdict(messageOf(error));
    }
    if (line.verdict === 'error') console.error(`checksmith: ${line.reason}`);
    if (values.json) console.log(JSON.stringify(line));
    else if (line.verdict !== 'error') console.log(account(line));
    return exitCodeOf(line);
  },
);
