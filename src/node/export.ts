import { buildDataset } from '../engine/bundle/bundle';
import type { Target } from '../engine/bundle/types';
import { bundleWarnings } from '../engine/bundle/warnings';
import type { Recording } from '../engine/capture/types';
import type { Sampling } from '../engine/suite/instances';
import { planTask } from '../engine/suite/plan';
import type { Instance, Plan } from '../engine/suite/types';
import { runningFaults } from '../engine/task/run-faults';
import type { Task } from '../engine/task/schema';
import { InputError } from '../engine/base/errors';
import { runReadersOn } from './record-readers';
import { loadVerifierParts } from './verifier-parts';
import { writeBundle } from './write-output';

export interface ExportOptions extends Sampling {
  target?: Target;
}

/** Runs the task's readers, unless the proof is going to refuse them as malformed. */
export async function withReadersRun(
  task: Task,
  recording: Recording,
  announce: (command: string) => void,
): Promise<Recording> {
  return runningFaults(task).length > 0 ? recording : runReadersOn(task, recording, announce);
}

/** Proves the task and writes what it comes to. A refusal throws InputError, and nothing is written. */
export async function exportProved(
  task: Task,
  recording: Recording,
  out: string,
  options: ExportOptions,
): Promise<Plan> {
  const plan = planTask(task, recording, options);
  const [first] = plan.entries;
  if (!first) {
    const reasons = plan.refusals.map(({ message }) => `\n- ${message}`);
    throw new InputError(`The task "${task.name}" is refused, and nothing was written.${reasons.join('')}`);
  }
  await writeEntries(plan.entries, out, options.target);
  return {
    ...plan,
    warnings: [...plan.warnings, ...bundleWarnings(first.task, first.recording, options.target)],
  };
}

export function writeEntries(
  entries: readonly Instance[],
  out: string,
  target: Target | undefined,
): Promise<void> {
  return writeBundle(out, buildDataset(entries, { target, parts: loadVerifierParts() }));
}
