import { isGuard } from '../../../engine/task/checks';
import type { Check, Task } from '../../../engine/task/schema';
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
  click: Click;
}

type Click = [ref: RecordingRef, source: Source, spot: Spot];

/** Turns a click in the document into a check, and remembers what else the click could have meant. */
export class Picker {
  readonly #bench: Bench;
  #last = $state.raw<Picked>();
  #freed = $state.raw<{ task: Task; isCompared: boolean; holder?: Check }>();

  /** Until its card is edited or deleted. */
  readonly picked = $derived.by(() => {
    const last = this.#last;
    return last && this.#bench.editor.checks.includes(last.check) ? last : undefined;
  });

  /** What became of the last place that was freed, until the task changes again. */
  readonly freed = $derived.by(() =>
    this.#freed?.task === this.#bench.editor.task ? this.#freed : undefined,
  );

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  pick(ref: RecordingRef, source: Source, spot: Spot): void {
    if (!this.#bench.editor.hasTask) return;
    void reporting(async () => {
      const click: Click = [ref, source, spot];
      if (this.#bench.isFreeing) return this.#free(click);
      const choices = { ...(await engine.choicesFor(ref, this.#bench.editor.task, source, spot)), click };
      const existing = choices.checks.findIndex(({ check }) => this.#bench.editor.cardOf(check)?.on);
      const goal = existing < 0 ? await this.#goalHolding(click) : undefined;
      if (goal) return this.#show({ ...choices, chosen: -1, check: goal, isNew: false });
      this.#take(choices, Math.max(0, existing));
    });
  }

  choose(index: number): void {
    if (this.picked) this.#take(this.picked, index, this.picked.isNew ? this.picked.check : undefined);
  }

  /** In place of the check, lets the place differ. */
  free(): void {
    const { picked } = this;
    if (picked) void reporting(() => this.#free(picked.click, picked.check));
  }

  async #free([ref, source, spot]: Click, dropping?: Check): Promise<void> {
    const { editor } = this.#bench;
    const { task } = editor;
    const { places, holders } = await engine.freeing(ref, task, source, spot);
    if (places.length > 0 || dropping) editor.free(places, dropping ? [dropping] : []);
    const holder = holders.map((index) => task.checks[index]).find((check) => check !== dropping);
    this.#freed = { task: editor.task, isCompared: places.length > 0, holder };
  }

  remove(): void {
    const { editor } = this.#bench;
    const key = this.picked && keyOf(this.picked.check);
    editor.setCards(editor.cards.filter(({ check }) => keyOf(check) !== key));
  }

  dismiss(): void {
    this.#last = this.#freed = undefined;
  }

  #take({ checks, click }: Choices & { click: Click }, chosen: number, replacing?: Check): void {
    const { editor } = this.#bench;
    const wanted = checks[chosen]?.check;
    if (!wanted) return;
    const existing = editor.cardOf(wanted);
    const check = existing?.on && !replacing ? existing.check : editor.add([wanted], replacing)!;
    this.#show({ checks, click, chosen, check, isNew: !existing || existing.check === replacing });
  }

  #show(picked: Picked): void {
    this.#last = picked;
    void this.#bench.showCard(picked.check);
  }

  /** The draft may word a check of an edited value otherwise than a click does, and one is enough. */
  async #goalHolding([ref, { file, state }, spot]: Click): Promise<Check | undefined> {
    const { task } = this.#bench.editor;
    const holders = state === 'end' ? await engine.holders(ref, task, file, spot) : [];
    return holders.map((index) => task.checks[index]!).find((check) => !isGuard(check));
  }
}
