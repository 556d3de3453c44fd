import { printPointer } from '../../../engine/pointer/pointer';
import type { Check } from '../../../engine/task/schema';
import { engine } from '../../platform/engine.svelte';
import type { RecordingRef } from '../../platform/model';
import { reporting } from '../../platform/notices.svelte';
import type { Choices, Source, Spot } from '../../worker/viewer/types';
import type { Bench } from '../bench.svelte';
import { keyOf } from '../cards';

/** The steps from what is clicked to the value that it shows: itself, a cell's, a paragraph's, an element's. */
const SHOWN_BY_HOLDER = ['', '/value', '/text', '/children/0'];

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
      const drafted = this.#draftedAt(source, spot);
      if (drafted) return this.#show({ ...choices, chosen: -1, check: drafted, isNew: false });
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
    this.#show({ checks, place, chosen, check, isNew: !existing || existing.check === replacing });
  }

  #show(picked: Picked): void {
    this.#last = picked;
    void this.#bench.showCard(picked.check);
  }

  /** The draft may word a check of an edited value otherwise than a click does, and one is enough. */
  #draftedAt({ file, state }: Source, spot: Spot): Check | undefined {
    const change = this.#bench.changes.find((it) => it.file === file);
    if (state !== 'end' || 'line' in spot || !change || change.lens !== spot.lens) return undefined;
    const clicked = printPointer(spot.path);
    const edit = change.items.find(
      ({ kind, pointer }) =>
        kind === 'changed' && SHOWN_BY_HOLDER.some((steps) => pointer === clicked + steps),
    );
    return edit && this.#bench.editor.cardDemanding(edit.place, edit.checks)?.check;
  }
}
