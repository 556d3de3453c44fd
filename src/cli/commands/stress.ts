import { BASIS_WORDS } from '../../engine/prove/policy-words';
import type { Variation } from '../../engine/prove/types';
import { stressAsWritten } from '../../engine/suite/as-written';
import { recordedTask } from '../../engine/suite/plan';
import { gradeState } from '../../engine/recommend/grade-state';
import { recordingFor } from '../../engine/task/recording-for';
import { InputError } from '../../engine/base/errors';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';

const INDENT = ' '.repeat(10);

function row({ title, label, verdict, surprise, fix, freedBy, question }: Variation): string {
  const outcome = `${label}, ${verdict.verdict === 'pass' ? 'passes' : 'fails'}`;
  const opening = `${(surprise ? 'SURPRISE' : freedBy ? 'free' : question ? 'question' : 'ok').padEnd(10)}${outcome.padEnd(18)}${title}`;
  if (freedBy)
    return `${opening}\n${INDENT}Free on the basis of ${BASIS_WORDS[freedBy.basis]}: ${freedBy.reason}.`;
  if (question) return `${opening}\n${INDENT}The answer to ${question} decides it.`;
  if (!surprise) return opening;
  const reasons = verdict.checks
    .filter((check) => !check.passed)
    .map((check) => `${check.id}: ${check.description}`);
  return [opening, ...reasons, fix ? `Fix: ${fix.title}` : 'No fix was found.'].join(`\n${INDENT}`);
}

export const run = command(
  {
    operands: ['CAPTURE'],
    about:
      'Grades wrong and harmless variations of the recorded end. Exits 1 when a wrong one passes or a harmless one fails.',
    options: {
      task: { value: 'FILE', help: 'The task to test' },
      json: { help: 'Print every variation as JSON, each fix with its whole task' },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    if (values.task === undefined) throw new InputError('stress needs a task to test: give --task FILE.');
    const written = readTaskFile(values.task);
    const captured = await readRecording(path, values, written);
    const task = recordedTask(written, captured);
    const { variations } = stressAsWritten(written, captured);
    if (variations.length === 0) {
      const recording = recordingFor(task, captured);
      const { reason, checks } = gradeState(task, recording, recording.end);
      const fault = reason ?? checks.find((check) => !check.passed)?.description;
      if (fault)
        throw new InputError(
          `${values.task} does not pass on the recorded end, so there is nothing to vary. ${fault}`,
        );
    }
    const surprises = variations.filter((it) => it.surprise).length;
    if (values.json) console.log(JSON.stringify({ surprises, variations }, null, 2));
    else
      console.log(
        [...variations.map(row), '', `Variations: ${variations.length}. Surprises: ${surprises}.`].join('\n'),
      );
    return surprises > 0 ? 1 : 0;
  },
);
