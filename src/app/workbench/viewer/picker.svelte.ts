import type { Check } from '../../../engine/task/schema';
import { engine } from '../../platform/engine.svelte';
import type { RecordingRef } from '../../platform/model';
import { reporting } from '../../platform/notices.svelte';
import type { Choices, Source, Spot } from '../../worker/viewer/types';
import type { Bench } from '../bench.svelte';
import { keyOf } from '../cards';

export interface Picked extends Choices {
  chosen: number;
  /** The card that stands for the click. */
  check: Check;
  /** False when the task had the check before the click. */
  isNew: boolean;
}

/** Turns a click in the document into a check, and remembers what else the click could have meant. */
export class Picker {
  readonly #bench: Bench;
  #last = $state.raw<Picked>();

  /** Until its card is edited or deleted. */
  readonly picked = $derived.by(() => {
    const last = this.#last;
    return last && this.#bench.editor.checks.includes(last.check) ? last : undefined;
  });

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  pick(ref: RecordingRef, source: Source, spot: Spot): void {
    void reporting(async () => {
      const choices = await engine.choicesFor(ref, source, spot);
      if (this.#bench.isFreeing) return this.#bench.editor.free(choices.place);
      const existing = choices.checks.findIndex(({ check }) => this.#bench.editor.cardOf(check)?.on);
      this.#take(choices, Math.max(0, existing));
    });
  }

  choose(index: number): void {
    if (this.picked) this.#take(this.picked, index, this.picked.isNew ? this.picked.check : undefined);
  }

  /** In place of the check, lets the place differ. */
  free(): void {
    if (this.picked) this.#bench.editor.free(this.picked.place, [this.picked.check]);
  }

  remove(): void {
    const { editor } = this.#bench;
    const key = this.picked && keyOf(this.picked.check);
    editor.setCards(editor.cards.filter(({ check }) => keyOf(check) !== key));
  }

  dismiss(): void {
    this.#last = undefined;
  }

  #take({ checks, place }: Choices, chosen: number, replacing?: Check): void {
    const { editor } = this.#bench;
    const wanted = checks[chosen]?.check;
    if (!wanted) return;
    const existing = editor.cardOf(wanted);
    const check = existing?.on && !replacing ? existing.check : editor.add([wanted], replacing)!;
    this.#last = { checks, place, chosen, check, isNew: !existing || existing.check === replacing };
    void this.#bench.showCard(check);
  }
}
