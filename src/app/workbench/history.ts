const KEPT_STEPS = 200;
const TYPING_PAUSE_MS = 1200;

export interface History<State> {
  past: readonly State[];
  future: readonly State[];
  /** The field last typed in, and when. */
  typing?: { field: string; at: number };
}

export interface Travel<State> {
  history: History<State>;
  state: State;
}

/** Notes the state before an edit. Keystrokes in one field are one step until the author pauses. */
export function record<State>(
  history: History<State>,
  before: State,
  typing?: History<State>['typing'],
): History<State> {
  const last = history.typing;
  const continues = typing && last?.field === typing.field && typing.at - last.at < TYPING_PAUSE_MS;
  return {
    past: continues ? history.past : [...history.past, before].slice(-KEPT_STEPS),
    future: [],
    typing,
  };
}

export function undo<State>({ past, future }: History<State>, present: State): Travel<State> | undefined {
  const state = past.at(-1);
  return state && { state, history: { past: past.slice(0, -1), future: [...future, present] } };
}

export function redo<State>({ past, future }: History<State>, present: State): Travel<State> | undefined {
  const state = future.at(-1);
  return state && { state, history: { past: [...past, present], future: future.slice(0, -1) } };
}
