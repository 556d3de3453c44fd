import type { Recording } from '../capture/types';
import { gradeCheck } from '../grade/grade';
import { prove } from '../prove/prove';
import { taskRefusals } from '../prove/task-refusals';
import type { Finding, Proof } from '../prove/types';
import { recordingFor } from '../task/recording-for';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { domainOf } from './domains';
import { fillTask } from './fill';
import { labelOf, sampleInstances, type Sampling } from './instances';
import { portable } from './names';
import { parameterRefusals } from './parameter-refusals';
import { recordedValues } from './recorded-values';
import { startsOf, tryInstance, type Start } from './starts';
import type { Binding, Plan } from './types';

/** All that an authored task exports as: one task for each start, or so many instances. */
export function planTask(task: Task, captured: Recording, sampling: Sampling = {}): Plan {
  const { plan, starts } = planAsRecorded(task, captured, gradeCheck);
  if (sampling.instances === undefined) return plan;
  if (plan.refusals.length > 0) return plan;
  const { entries, dropped } = sampleInstances(task, starts, sampling);
  const refusals = entries.slice(-1).flatMap((last) => taskRefusals(last.task));
  if (entries.length === 0) {
    const [first] = dropped;
    refusals.push({
      code: 'no_instances',
      message: `No instance could be proved. With ${first?.label}: ${first?.reasons.join(' ')}`,
    });
  }
  const message = `Only ${entries.length} of the ${sampling.instances} instances asked for are distinct and proved. Give the task more values.`;
  const few =
    entries.length > 0 && entries.length < sampling.instances ? [{ code: 'few_instances', message }] : [];
  return {
    entries: refusals.length > 0 ? [] : entries,
    dropped,
    refusals,
    warnings: [...plan.warnings, ...few],
  };
}

/** The proof of any task, with the values that were recorded. What refuses one of its starts refuses it. */
export function proveTask(task: Task, recording: Recording, outcomeOf = gradeCheck): Proof {
  const { plan, proof } = planAsRecorded(task, recording, outcomeOf);
  return {
    ...(proof ?? prove(recordedTask(task, recording), recording, outcomeOf)),
    refusals: plan.refusals,
  };
}

/** The task with the recorded values in place of its parameters, or failing those the first ones. */
export function recordedTask(task: Task, captured: Recording): Task {
  if (!task.parameters) return task;
  const recording = recordingFor(task, captured);
  try {
    return fillTask(task, recordedValues(task, recording) ?? firstValues(task, recording));
  } catch (error) {
    if (error instanceof InputError) return fillTask(task, new Map());
    throw error;
  }
}

function firstValues({ parameters = {} }: Task, { shippedSeed }: Recording): Binding {
  return new Map(
    Object.entries(parameters).flatMap(([name, it]) => [...domainOf(name, it, shippedSeed.views).at(0)]),
  );
}

function planAsRecorded(
  task: Task,
  captured: Recording,
  outcomeOf: typeof gradeCheck,
): { plan: Plan; starts: Start[]; proof?: Proof } {
  const recording = recordingFor(task, captured);
  const plan: Plan = { entries: [], dropped: [], refusals: parameterRefusals(task, recording), warnings: [] };
  if (plan.refusals.length > 0) return { plan, starts: [] };
  const starts = startsOf(task, recording);
  plan.refusals.push(...repeatedStarts(starts));
  let proof: Proof | undefined;
  for (const start of starts) {
    const binding = start.recorded ?? firstValues(task, start.recording);
    const trial = tryInstance(task, start, binding, outcomeOf);
    const label = labelOf(task, start, binding);
    // A made start is there to flip what is already as wanted; and with other values, such a start may do.
    const mayPass = start.isMade
      ? !!task.parameters
      : start.name === undefined && starts.some((it) => it.isMade);
    if (
      mayPass &&
      trial.refusals.length > 0 &&
      trial.refusals.every(({ code }) => code === 'passes_on_seed')
    ) {
      plan.dropped.push({ label, reasons: trial.refusals.map((it) => it.message) });
      continue;
    }
    proof ??= trial.proof;
    if (trial.instance) {
      const name =
        plan.entries.length === 0
          ? task.name
          : `${task.name}-${portable(start.name!) || plan.entries.length}`;
      const named = { ...trial.instance.task, name };
      plan.entries.push({ ...trial.instance, task: named });
      if (name !== task.name) plan.refusals.push(...taskRefusals(named));
      continue;
    }
    if (!start.recorded) plan.refusals.push(UNKNOWN_VALUES);
    const prefix = start.name === undefined ? '' : `From the start "${start.name}": `;
    plan.refusals.push(...trial.refusals.map((it) => ({ ...it, message: prefix + it.message })));
    if (start.name === undefined) break;
  }
  if (plan.entries.length === 0 && plan.refusals.length === 0)
    plan.refusals.push({ code: 'passes_on_seed', message: plan.dropped[0]!.reasons[0]! });
  plan.warnings = proof?.warnings ?? [];
  return { plan: plan.refusals.length > 0 ? { ...plan, entries: [] } : plan, starts, proof };
}

const UNKNOWN_VALUES: Finding = {
  code: 'recorded_values',
  message:
    'No values of the parameters make the checks pass on the recorded end. Give each parameter the value that was used, as "recorded".',
};

function repeatedStarts(starts: readonly Start[]): Finding[] {
  const names = starts.flatMap(({ name }) => (name === undefined ? [] : [portable(name)]));
  return names
    .filter((name, i) => names.indexOf(name) < i)
    .map((name) => ({ code: 'bad_start', message: `Two start variants are named "${name}". Rename one.` }));
}
