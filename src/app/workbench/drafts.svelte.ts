import { untrack } from 'svelte';
import type { Recommendation } from '../../engine/recommend/types';
import { engine } from '../platform/engine.svelte';
import type { RecordingRef } from '../platform/model';
import { project } from '../platform/project.svelte';
import type { Overview } from '../worker/overview';
import { canonical } from './cards';
import type { Editor } from './editor.svelte';
import { Query } from './query.svelte';
import { sameChecks } from './redraft';

const PROMPT_PAUSE_MS = 400;

/**
 * Keeps the draft in step with the prompt, the attempts and the author's corrections. Checks that the author
 * has not touched follow it; otherwise it is only offered.
 */
export class Drafts {
  readonly query: Query<RecordingRef, Recommendation>;
  readonly #editor: Editor;
  readonly #overview: Query<RecordingRef, Overview>;

  /** The prompt that the capture should be read with. One with parameters no longer holds the recorded values. */
  readonly #prompt = $derived.by(() => {
    const { task } = this.#editor;
    const overview = this.#overview.answer;
    if (!overview || task.parameters) return project.ref?.options.prompt;
    return task.prompt.trim() === '' || task.prompt === overview.prompt ? undefined : task.prompt;
  });

  readonly #current = $derived.by(() =>
    this.query.isCurrent && this.#prompt === project.ref?.options.prompt ? this.query.answer : undefined,
  );

  /** A newer draft that would change something, for a task that the author has edited. */
  readonly offer = $derived.by(() => {
    const { cards, drafted, declined, isAsDrafted } = this.#editor;
    const checks = this.#current?.task.checks;
    if (!checks || !drafted || isAsDrafted || sameChecks(checks, drafted)) return undefined;
    const changesNothing = canonical(this.#editor.merged(checks)) === canonical(cards);
    return changesNothing || canonical(checks) === declined ? undefined : checks;
  });

  constructor(editor: Editor, overview: Query<RecordingRef, Overview>) {
    this.#editor = editor;
    this.#overview = overview;
    this.query = new Query(
      () => project.ref,
      (ref) => engine.recommendation(ref),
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
    const draft = await engine.recommendation(project.ref!);
    this.#follow(draft);
    return draft;
  }

  #passOnPrompt(): void {
    if (this.#prompt !== project.ref?.options.prompt) project.setOptions({ prompt: this.#prompt });
  }

  #follow({ task }: Recommendation): void {
    const editor = this.#editor;
    if (!editor.hasTask || (editor.isAsDrafted && !sameChecks(task.checks, editor.checks)))
      editor.followDraft(task);
  }
}
