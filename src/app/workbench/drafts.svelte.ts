import { untrack } from 'svelte';
import type { Recommendation } from '../../engine/recommend/types';
import type { FreePlace } from '../../engine/checks/schemas';
import { engine } from '../platform/engine.svelte';
import type { RecordingRef } from '../platform/model';
import { project } from '../platform/project.svelte';
import type { Steering } from '../worker/draft';
import type { Overview } from '../worker/overview';
import { canonical, samePlace } from './cards';
import type { Editor } from './editor.svelte';
import { Query } from './query.svelte';
import { sameChecks } from './redraft';

const PROMPT_PAUSE_MS = 400;

/**
 * Keeps the draft in step with the prompt, the attempts and the author's corrections. Checks that the author
 * has not touched follow it; otherwise it is only offered.
 */
export class Drafts {
  readonly query: Query<{ ref: RecordingRef; steering: Steering }, Recommendation>;
  readonly #editor: Editor;
  readonly #overview: Query<RecordingRef, Overview>;

  /** The prompt that the capture should be read with. One with parameters no longer holds the recorded values. */
  readonly #prompt = $derived.by(() => {
    const { task } = this.#editor;
    const overview = this.#overview.answer;
    if (!overview || task.parameters) return project.ref?.options.prompt;
    return task.prompt.trim() === '' || task.prompt === overview.prompt ? undefined : task.prompt;
  });

  // As text, so that an edit to the task asks again only when it bears on the draft.
  readonly #steering = $derived.by(() => JSON.stringify(this.#editor.steering));

  /** A task that was written elsewhere has no questions: an answer would redraft its checks. */
  readonly questions = $derived.by(() => (this.#editor.drafted && this.query.answer?.questions) || []);

  readonly #current = $derived.by(() =>
    this.query.isCurrent && this.#prompt === project.ref?.options.prompt ? this.query.answer : undefined,
  );

  /** A newer draft that would change something, for a task that the author has edited. */
  readonly offer = $derived.by(() => {
    const { cards, drafted, declined, isAsDrafted } = this.#editor;
    const checks = this.#current?.task.checks;
    if (!checks || !drafted || isAsDrafted || sameChecks(checks, drafted)) return undefined;
    const changesNothing = canonical(this.#editor.merged(checks)) === canonical(cards);
    return changesNothing || canonical(checks) === declined ? undefined : this.#current!.task;
  });

  constructor(editor: Editor, overview: Query<RecordingRef, Overview>) {
    this.#editor = editor;
    this.#overview = overview;
    this.query = new Query(
      () => project.ref && { ref: project.ref, steering: JSON.parse(this.#steering) },
      ({ ref, steering }) => engine.recommendation(ref, steering),
    );
    $effect(() => {
      if (this.#prompt === project.ref?.options.prompt) return;
      const timer = setTimeout(() => this.#passOnPrompt(), PROMPT_PAUSE_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      const draft = this.#current;
      if (draft) untrack(() => this.#follow(draft));
    });
  }

  /** Does now what a pause in typing would do, and gives the draft for the prompt as it stands. */
  async settle(): Promise<Recommendation> {
    this.#passOnPrompt();
    const draft = await engine.recommendation(project.ref!, this.#editor.steering);
    this.#follow(draft);
    return draft;
  }

  /** Redrafts with another answer or free place, and keeps the author's edits. It is one step to undo. */
  async #steer(patch: Steering): Promise<void> {
    await this.settle();
    const steering = { ...this.#editor.steering, ...patch };
    this.#editor.redraft((await engine.recommendation(project.ref!, steering)).task, steering);
  }

  answer(question: string, option: string): Promise<void> {
    return this.#steer({ choices: { ...this.#editor.steering.choices, [question]: option } });
  }

  isNoiseByChoice(place: FreePlace): boolean {
    return !!this.#editor.steering.free?.some((it) => samePlace(it, place));
  }

  treatAsNoise(place: FreePlace, isNoise: boolean): Promise<void> {
    const others = this.#editor.steering.free?.filter((it) => !samePlace(it, place)) ?? [];
    return this.#steer({ free: isNoise ? [...others, place] : others });
  }

  async startOver(): Promise<void> {
    await this.settle();
    const steering = { ...this.#editor.steering, free: undefined };
    this.#editor.resetTo((await engine.recommendation(project.ref!, steering)).task, steering);
  }

  #passOnPrompt(): void {
    if (this.#prompt !== project.ref?.options.prompt) project.setOptions({ prompt: this.#prompt });
  }

  #follow({ task }: Recommendation): void {
    const editor = this.#editor;
    const isSame = sameChecks(task.checks, editor.checks);
    const hasSameAnswers = canonical(task.choices ?? {}) === canonical(editor.task.choices ?? {});
    // A task that was written elsewhere is taken up as drafted, if it is what would have been drafted.
    const follows = editor.isAsDrafted
      ? !(isSame && hasSameAnswers)
      : isSame && editor.cards.every(({ on }) => on);
    if (!editor.hasTask || follows) editor.followDraft(task);
  }
}
