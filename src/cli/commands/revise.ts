import { writeFileSync } from 'node:fs';
import { InputError } from '../../engine/base/errors';
import type { Proposal } from '../../engine/review/proposal';
import { keepAttempts, proposeFromRuns } from '../../node/revise';
import { statInput } from '../../node/tree';
import { createWhole, refuseExisting } from '../../node/write-output';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';
import { section } from '../questions';

function account({ changes, flips, unmet }: Proposal): string {
  const flipped = flips.map(
    ({ home, verdict, isLabelled }) => `${home}: now ${verdict}${isLabelled ? '' : ' (not marked)'}`,
  );
  return [
    ...(changes.length > 0 ? section('Proposed change', changes) : ['No change to the checks is proposed.']),
    ...section('Verdicts that it flips', flipped),
    ...section('No sound change agrees with these; edit the checks yourself', unmet),
  ].join('\n\n');
}

export const run = command(
  {
    operands: ['TASK.json', 'HOME...'],
    about:
      'Proposes the change to a task that makes it agree with runs that you mark, and lists every verdict that it would flip.',
    options: {
      capture: { value: 'CAPTURE', help: "The task's recording" },
      ...CAPTURE_OPTIONS,
      right: {
        value: 'HOME',
        repeats: true,
        help: 'A failed run that is really right, with those that fail alike',
      },
      wrong: { value: 'HOME', repeats: true, help: 'A run that passes and is really wrong' },
      accept: {
        value: 'FILE',
        help: 'Write the changed task to this new file, and keep the marked runs in CAPTURE as attempts',
      },
      json: { help: 'Print the proposal as JSON' },
    },
  },
  async ([path = '', ...folders], { capture, right, wrong, accept, json, ...values }) => {
    if (capture === undefined) throw new InputError("Give the task's recording, as --capture CAPTURE.");
    if (!right && !wrong)
      throw new InputError('Mark a run with --right or --wrong. "checksmith grade" lists them.');
    if (accept !== undefined) refuseExisting(accept);
    if (accept !== undefined && (!statInput(capture).isDirectory() || values.after !== undefined))
      throw new InputError(
        `--accept keeps the marked runs in the capture, so ${capture} must be a capture's folder.`,
      );
    const task = readTaskFile(path);
    const recording = await readRecording(capture, values, task);
    const proposal = await proposeFromRuns(task, recording, folders, { right, wrong });
    console.log(json ? JSON.stringify(proposal, null, 2) : account(proposal));
    if (accept !== undefined) {
      await createWhole(accept, (staged) =>
        writeFileSync(staged, `${JSON.stringify(proposal.task, null, 2)}\n`),
      );
      await keepAttempts(proposal, recording, capture);
      console.error(
        `Wrote ${accept}, and kept ${proposal.attempts.map(({ name }) => name).join(', ')} in ${capture}.`,
      );
    }
    return proposal.unmet.length > 0 ? 1 : 0;
  },
);
