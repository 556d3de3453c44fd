import { SHIPPED_HOME } from '../capture/scrub';
import { scrubbedViews } from '../capture/ship';
import type { HomeViews, Recording, State } from '../capture/types';
import type { GradeInput } from '../checks/types';
import { referenceOf } from '../grade/reference';
import { editViews } from '../pointer/edit';

const inputs = new WeakMap<Recording, WeakMap<State, GradeInput>>();

/** What a verifier would gather in this state, less all that depends on the task. */
export function stateInput(recording: Recording, state: State): GradeInput {
  const byState = inputs.get(recording) ?? inputs.set(recording, new WeakMap()).get(recording)!;
  if (!byState.has(state)) {
    const homeSpellings = [SHIPPED_HOME, ...(recording.identity.home ? [recording.identity.home] : [])];
    byState.set(state, {
      views: shippedViews(recording, state),
      reference: referenceOf(recording),
      homeSpellings,
    });
  }
  return byState.get(state)!;
}

/** An agent starts from the scrubbed seed, so no state that it leaves names the recorder's machine. */
function shippedViews(recording: Recording, state: State): HomeViews {
  if (state === recording.shippedSeed) return state.views;
  if (state === recording.end) return referenceOf(recording).end;
  return editViews(scrubbedViews(state.views, recording.identity), state.views.edits);
}
