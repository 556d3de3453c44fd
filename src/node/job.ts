import { verifierData } from '../engine/bundle/verifier-script';
import type { Recording } from '../engine/capture/types';
import { needsReference } from '../engine/grade/needs';
import { startFactsOfTask } from '../engine/grade/preflight';
import { planTask, recordedTask } from '../engine/suite/plan';
import { recordingFor } from '../engine/task/recording-for';
import { runningFaults } from '../engine/task/run-faults';
import type { Task } from '../engine/task/schema';
import { InputError } from '../engine/base/errors';
import type { Job } from '../verifier/grade-home';
import { unpackJob } from '../verifier/job';
import { toolkit } from './toolkit';

function refuseFaults(task: Task): void {
  const faults = runningFaults(task);
  if (faults.length > 0) throw new InputError(faults.map((fault) => fault.message).join('\n'));
}

/** The task with its recorded values. One whose first start is already done begins from a variant, as its bundle does. */
export function gradedForm(written: Task, whole: Recording): { task: Task; recording: Recording } {
  refuseFaults(written);
  const [first] = written.variants ? planTask(written, whole).entries : [];
  const task = first?.task ?? recordedTask(written, whole);
  return { task, recording: recordingFor(task, first?.recording ?? whole) };
}

/** What grades a home by a task that has not been exported. Throws InputError when the task cannot grade. */
export async function jobOf(written: Task, whole: Recording | undefined): Promise<Job> {
  if (whole) {
    const { task, recording } = gradedForm(written, whole);
    // By way of what a verifier would embed, so that the two cannot disagree.
    return unpackJob(verifierData(task, recording), toolkit);
  }
  refuseFaults(written);
  if (written.parameters) {
    throw new InputError(
      "This task has parameters. Give --capture CAPTURE to grade its recorded values, or run an instance's verifier.",
    );
  }
  if (needsReference(written)) {
    throw new InputError(
      "This task is graded against its recording. Give --capture CAPTURE, or run the bundle's verifier.",
    );
  }
  return { task: written, toolkit, start: startFactsOfTask(written) };
}
