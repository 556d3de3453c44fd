import type { Recording } from '../capture/types';
import { gradeCheck } from '../grade/grade';
import { prove } from '../prove/prove';
import type { Finding, Proof } from '../prove/types';
import { asksForNoEdit } from '../task/checks';
import type { Task } from '../task/schema';
import { InputError } from '../base/errors';
import { fromVariant } from './derive';
import { fillTask } from './fill';
import { recordedValues } from './recorded-values';
import { followReferences } from './references';
import { unfaithful } from './replay/faithful';
import { replays } from './replay/replay';
import { fromSettings } from './settings';
import { staleValues } from './stale-values';
import type { Binding, Instance } from './types';

/** A state that the task may begin in. */
export interface Start {
  /** Undefined for the first. */
  name?: string;
  /** For a variant made by setting values: the recording that it is made from. */
  recording: Recording;
  isMade: boolean;
  /** Undefined when no values of the parameters pass on the recorded end. */
  recorded: Binding | undefined;
}

export interface Trial {
  instance?: Instance;
  proof?: Proof;
  refusals: Finding[];
}

export function startsOf(task: Task, recording: Recording): Start[] {
  const valuesIn = (it: Recording): Binding | undefined =>
    task.parameters ? recordedValues(task, it) : new Map();
  const first: Start = { recording, isMade: false, recorded: valuesIn(recording) };
  const isWanted = ({ name }: { name: string }): boolean =>
    !task.set_aside?.some((it) => it === name || it === `seed-${name}`);
  return [
    first,
    ...recording.variants.filter(isWanted).map((variant) => {
      const own = fromVariant(recording, variant);
      return { name: variant.name, recording: own, isMade: false, recorded: valuesIn(own) };
    }),
    ...(task.variants ?? []).filter(isWanted).map(({ name }) => ({ ...first, name, isMade: true })),
  ];
}

/** Proves the task from one start with one set of values. It is an instance when nothing refuses it. */
export function tryInstance(template: Task, start: Start, binding: Binding, outcomeOf = gradeCheck): Trial {
  let trial: Trial | undefined;
  try {
    const { recorded } = start;
    const isReplayed = recorded !== undefined && recorded !== binding && !asksForNoEdit(template);
    const linked = isReplayed
      ? followReferences(template, start.recording, recorded, binding)
      : { task: template, recording: start.recording };
    const { variants, ...task } = template.parameters ? fillTask(linked.task, binding) : template;
    const variant = start.isMade ? variants?.find(({ name }) => name === start.name) : undefined;
    const ends = isReplayed ? replays(linked.task, linked.recording, recorded, binding) : [start.recording];
    for (const replayed of ends) {
      const recording = variant ? fromSettings(task, replayed, variant) : replayed;
      const proof = prove(task, recording, outcomeOf);
      let { refusals } = proof;
      if (isReplayed && refusals.length === 0) {
        const original = { template, recording: start.recording, recorded };
        refusals = unfaithful(original, binding, replayed, proof.seed);
        const stale =
          refusals.length > 0 ? [] : staleValues({ task, recording: replayed }, original, binding);
        refusals.push(...stale.map((message) => ({ code: 'stale_value', message })));
      }
      const failingOnSeed = proof.seed.checks.filter((it) => !it.passed && !it.undecided).map(({ id }) => id);
      const instance = {
        task,
        recording,
        values: shownValues(binding, template),
        failingOnSeed,
        start: start.name,
      };
      if (refusals.length === 0) return { proof, refusals, instance };
      trial ??= { proof, refusals };
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusals: [{ code: 'bad_start', message: error.message }] };
  }
  const message = 'The recorded change cannot be made again with these values.';
  return trial ?? { refusals: [{ code: 'not_replayed', message }] };
}

export function shownValues(binding: Binding, { parameters = {} }: Task): Record<string, string> {
  const entries = [...binding].filter(([name, { stored }]) =>
    name.includes('.')
      ? true
      : Object.hasOwn(parameters, name) && (typeof stored !== 'object' || stored === null),
  );
  return Object.fromEntries(entries.map(([name, { shown }]) => [name.replace(/^.*\./, ''), shown]));
}
