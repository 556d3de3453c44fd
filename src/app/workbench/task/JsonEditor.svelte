<script lang="ts">
  import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
  import { json } from '@codemirror/lang-json';
  import { bracketMatching, indentOnInput } from '@codemirror/language';
  import { lintGutter, setDiagnostics } from '@codemirror/lint';
  import { EditorView, keymap, lineNumbers } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { TaskProblem } from '../../../engine/task/parse';
  import type { Task } from '../../../engine/task/schema';
  import { engine } from '../../platform/engine.svelte';
  import { getBench } from '../bench.svelte';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { jsonTheme } from './json-theme';

  const PROBLEMS_SHOWN = 20;

  const bench = getBench();
  const { editor } = bench;
  let view = $state.raw<EditorView>();
  /** `typed` is false for text that was written from the cards. */
  let content = $state.raw<{ text: string; typed: boolean }>();
  /** The task that the text stands for, or was typed over. */
  let inStepWith: Task | undefined;
  let isWriting = false;

  const reading = new Query(
    () => content,
    ({ text }) => engine.readTaskText(text),
  );
  const problems = $derived(reading.answer?.problems ?? []);

  function mount(parent: HTMLElement): () => void {
    const made = new EditorView({
      parent,
      extensions: [
        [lineNumbers(), lintGutter(), history(), indentOnInput(), bracketMatching(), json(), jsonTheme],
        keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'The task as JSON', tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) content = { text: state.doc.toString(), typed: !isWriting };
        }),
      ],
    });
    view = made;
    return () => made.destroy();
  }

  $effect(() => {
    const { task } = editor;
    if (!view || bench.tab !== 'json' || task === inStepWith) return;
    inStepWith = task;
    isWriting = true;
    view.dispatch({ changes: smallestChange(view.state.doc.toString(), JSON.stringify(task, null, 2)) });
    isWriting = false;
  });

  $effect(() => {
    const { answer, isCurrent } = reading;
    if (!view || !answer || !isCurrent) return;
    const diagnostics = answer.problems.map((it) => ({
      ...rangeOf(it),
      severity: 'error' as const,
      message: it.message,
    }));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    const { task } = answer;
    if (task && content?.typed) untrack(() => editor.change((inStepWith = task), 'json'));
  });

  /** Text outside it stays, and with it the cursor. */
  function smallestChange(old: string, next: string): { from: number; to: number; insert: string } {
    const most = Math.min(old.length, next.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === next[start]) start++;
    while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
    return { from: start, to: old.length - end, insert: next.slice(start, next.length - end) };
  }

  function rangeOf({ offset, length }: TaskProblem): { from: number; to: number } {
    const end = view!.state.doc.length;
    return { from: Math.min(offset, end), to: Math.min(offset + length, end) };
  }

  function goTo(problem: TaskProblem): void {
    view?.dispatch({ selection: { anchor: rangeOf(problem).from }, scrollIntoView: true });
    view?.focus();
  }
</script>

<div class="json">
  <div class="editor" {@attach mount}></div>
  <QueryError query={reading} />
  <div class={['status small', { faulty: problems.length > 0 }]} role="status">
    {#if reading.answer && !reading.answer.task && content?.typed}
      <p><b>The cards keep the last valid version until this is fixed.</b></p>
    {/if}
    {#each problems.slice(0, PROBLEMS_SHOWN) as problem, index (index)}
      <button onclick={() => goTo(problem)}>Line {problem.line}: {problem.message}</button>
    {:else}
      <p class="muted">Valid, and in step with the cards.</p>
    {/each}
  </div>
</div>

<style>
  .json {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .editor {
    flex: 1;
    min-height: 0;
  }
  .status {
    max-height: 30%;
    overflow: auto;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
  }
  .faulty {
    background: var(--bad-soft);
  }
  button {
    display: block;
    min-height: 24px;
    overflow-wrap: anywhere;
  }
  button:hover {
    text-decoration: underline;
  }
  b {
    font-weight: 600;
  }
</style>
