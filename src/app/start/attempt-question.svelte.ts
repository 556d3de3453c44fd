/** Layers that were dropped on an open project and are no capture, until the author says what they are. */
class AttemptQuestion {
  pending = $state.raw<string[]>();

  ask(layers: string[]): void {
    this.pending = layers;
  }
}

export const attemptQuestion = new AttemptQuestion();
