import { SHIPPED_HOME } from '../capture/scrub';
import { scrubbedViews } from '../capture/ship';
import type { HomeViews, Recording, State } from '../capture/types';
import { rightReply } from '../grade/answer/right-reply';
import { grade, gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import type { GradeInput, Verdict } from '../grade/types';
import { editViews } from '../pointer/edit';
import { recordedAnswers } from '../task/readers';
import type { Task } from '../task/schema';

const inputs = new WeakMap<Recording, WeakMap<State, GradeInput>>();

/**
 * What a verifier would gather in this state. Every state but the seed comes with the right reply.
 * The object stays the same until that reply or a reader's answer changes, so outcomes can be kept by it.
 */
export function gradeInputFor(task: Task, recording: Recording, state: State): GradeInput {
  const byState = inputs.get(recording) ?? inputs.set(recording, new WeakMap()).get(recording)!;
  const known = byState.get(state);
  const reference = referenceOf(recording);
  const answer = state === recording.shippedSeed ? undefined : rightReply(task, reference);
  const readerAnswers = recordedAnswers(task, state);
  if (known && known.answer === answer && sameAnswers(known.readerAnswers ?? {}, readerAnswers)) return known;
  const input: GradeInput = {
    views: known?.views ?? shippedViews(recording, state),
    reference,
    homeSpellings: [SHIPPED_HOME, ...(recording.identity.home ? [recording.identity.home] : [])],
    readerAnswers,
    answer,
  };
  byState.set(state, input);
  return input;
}

export function gradeState(task: Task, recording: Recording, state: State, outcomeOf = gradeCheck): Verdict {
  return grade(task, gradeInputFor(task, recording, state), outcomeOf);
}

/** An agent starts from the scrubbed seed, so no state that it leaves names the recorder's machine. */
function shippedViews(recording: Recording, state: State): HomeViews {
  if (state === recording.shippedSeed) return state.views;
  if (state === recording.end) return referenceOf(recording).end;
  return editViews(scrubbedViews(state.views, recording.identity), state.views.edits);
}

function sameAnswers(a: Readonly<Record<string, unknown>>, b: Readonly<Record<string, unknown>>): boolean {
  return Object.keys({ ...a, ...b }).every((id) => a[id] === b[id]);
}
