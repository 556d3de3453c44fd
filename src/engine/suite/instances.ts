import type { Watch } from '../capture/types';
import { rightReply } from '../grade/answer/right-reply';
import { grade } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import { gradeInputFor } from '../recommend/grade-state';
import { asksForNoEdit } from '../task/checks';
import type { Task } from '../task/schema';
import { domainOf } from './domains';
import { fill } from './fill';
import { randomFrom, shuffled } from './shuffle';
import { shownValues, tryInstance, type Start } from './starts';
import type { Binding, Dropped, Instance } from './types';

/** So many combinations may fail in a row before the search gives up. */
const PATIENCE = 200;

/** Each instance is tried on so many others' results. */
const RIVALS = 6;

interface Result {
  instance: Instance;
  binding: Binding;
}

export interface Sampling extends Watch {
  /** How many tasks to make of one. Without it, each start gives one, with the recorded values. */
  instances?: number;
  randomSeed?: number;
}

/** Distinct proved instances, in an order that the random seed alone decides. */
export function sampleInstances(
  task: Task,
  starts: readonly Start[],
  { instances: wanted = 1, randomSeed = 0, onProgress }: Sampling,
): { entries: Instance[]; dropped: Dropped[] } {
  const prompts = [...new Set([task.prompt, ...(task.prompts ?? [])])];
  const firstPrompt = Math.floor(randomFrom(randomSeed)() * prompts.length);
  const proved: Result[] = [];
  // The recorded result of each start comes first, then the latest instances'.
  const rivals = new Map(starts.map((start) => [start, recordedResult(task, start)]));
  const dropped: Dropped[] = [];
  const seen = new Set<string>();
  let failures = 0;
  for (const { start, binding } of combinations(task, starts, randomSeed)) {
    if (proved.length === wanted || failures === PATIENCE) break;
    onProgress?.({ stage: `Proving instances of ${task.name}`, done: proved.length, total: wanted });
    const trial = tryInstance(task, start, binding);
    const own = trial.instance && { instance: trial.instance, binding };
    const refusals = own ? confusions(own, rivals.get(start)!) : trial.refusals.map((it) => it.message);
    const instance = refusals.length > 0 ? undefined : trial.instance;
    const key = JSON.stringify([instance?.task, start.name, start.isMade && instance?.values]);
    failures = instance && !seen.has(key) ? 0 : failures + 1;
    if (!instance) dropped.push({ label: labelOf(task, start, binding), reasons: refusals });
    else if (!seen.has(key)) {
      proved.push({ instance, binding });
      const others = rivals.get(start)!;
      if (others.push({ instance, binding }) > RIVALS) others.splice(1, 1);
    }
    seen.add(key);
  }
  // Only when the values run out is one of them asked for again, in other words.
  const entries = Array.from(
    { length: Math.min(wanted, proved.length * prompts.length) },
    (_, i): Instance => {
      const { instance, binding } = proved[i % proved.length]!;
      const wording =
        prompts[(firstPrompt + (i % proved.length) + Math.floor(i / proved.length)) % prompts.length]!;
      const worded = {
        ...instance.task,
        name: `${task.name}-${i + 1}`,
        prompt: fill({ ...task, prompt: wording }, binding).prompt,
      };
      delete worded.prompts;
      return { ...instance, task: worded };
    },
  );
  return { entries, dropped };
}

function recordedResult(task: Task, start: Start): Result[] {
  const { instance } = start.recorded && task.parameters ? tryInstance(task, start, start.recorded) : {};
  return instance ? [{ instance, binding: start.recorded! }] : [];
}

/** An instance that passes on what another asks for, or the other way round, would pay for the wrong edit. */
function confusions(own: Result, rivals: readonly Result[]): string[] {
  const storedOf = ({ binding }: Result): string =>
    JSON.stringify([...binding.values()].map((it) => it.stored));
  const passesOn = ({ task, recording }: Instance, other: Instance): boolean => {
    const input = gradeInputFor(task, recording, other.recording.end);
    return (
      grade(task, { ...input, answer: rightReply(other.task, referenceOf(other.recording)) }).verdict ===
      'pass'
    );
  };
  return rivals
    .flatMap((rival) => {
      const [a, b] = [own.instance, rival.instance];
      // Two questions may have one answer, and a value may decide only where the task starts.
      const isSameEdit =
        asksForNoEdit(a.task) || storedOf(own) === storedOf(rival) || a.task.prompt === b.task.prompt;
      if (isSameEdit || !(passesOn(a, b) || passesOn(b, a))) return [];
      return `Its checks cannot tell its result from that for ${Object.values(b.values)
        .map((it) => JSON.stringify(it))
        .join(', ')}.`;
    })
    .slice(0, 1);
}

/** Takes the starts in turn, so that each is used about as often. */
function* combinations(
  task: Task,
  starts: readonly Start[],
  randomSeed: number,
): Generator<{ start: Start; binding: Binding }> {
  let streams = starts.map((start, i) => ({
    start,
    bindings: bindingsOf(task, start, randomSeed + i * 7919),
  }));
  while (streams.length > 0) {
    for (const stream of streams) {
      const next = stream.bindings.next();
      if (next.done) streams = streams.filter((other) => other !== stream);
      else yield { start: stream.start, binding: next.value };
    }
  }
}

function* bindingsOf(task: Task, { recording }: Start, randomSeed: number): Generator<Binding> {
  const domains = Object.entries(task.parameters ?? {}).map(([name, it]) =>
    domainOf(name, it, recording.shippedSeed.views),
  );
  const size = domains.reduce((product, domain) => product * domain.size, 1);
  const random = randomFrom(randomSeed);
  for (let index of shuffled(Math.min(size, Number.MAX_SAFE_INTEGER), randomSeed)) {
    yield new Map(
      domains.flatMap((domain) => {
        const own = size > Number.MAX_SAFE_INTEGER ? Math.floor(random() * domain.size) : index % domain.size;
        index = Math.floor(index / domain.size);
        return [...domain.at(own)];
      }),
    );
  }
}

export function labelOf(task: Task, start: Start, binding: Binding): string {
  const values = Object.entries(shownValues(binding, task)).map(
    ([name, shown]) => `${name} = ${JSON.stringify(shown)}`,
  );
  const parts = [...values, ...(start.name === undefined ? [] : [`the start "${start.name}"`])];
  return parts.join(', ') || 'the first start';
}
