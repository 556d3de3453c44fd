<script lang="ts" generics="Question, Answer extends Rows<unknown>">
  import type { Snippet } from 'svelte';
  import type { Looking, Rows, Span } from '../../worker/viewer/types';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { arrowKeys } from './arrow-keys';

  /** The rows stay in the worker. Only those near the window are asked for and drawn. */
  interface Props {
    label: string;
    /** When this changes, the list scrolls to its focus. */
    looking: Looking;
    question: Question;
    ask: (question: Question, span: Span) => Promise<Answer>;
    /** How far to scroll sideways for the focus. */
    focusLeft?: (answer: Answer) => number;
    scrollLeft?: number;
    head?: Snippet<[Answer]>;
    row: Snippet<[Answer['rows'][number], Answer]>;
  }

  const ROW_HEIGHT = 24;
  const STEP = 12;

  let { label, looking, question, ask, focusLeft, scrollLeft = $bindable(0), head, row }: Props = $props();
  let scroller = $state<HTMLElement>();
  let scrollTop = $state(0);
  let height = $state(0);
  let scrolledFor: Looking | undefined;

  const from = $derived(Math.max(0, Math.floor(scrollTop / ROW_HEIGHT / STEP) - 1) * STEP);
  const count = $derived((Math.ceil(height / ROW_HEIGHT / STEP) + 3) * STEP);
  const query = new Query(
    () => ({ question, looking, span: { from, count } }),
    (it) => ask(it.question, it.span),
  );
  const answer = $derived(query.answer);

  $effect(() => {
    if (!answer || !scroller || query.question?.looking === scrolledFor) return;
    scrolledFor = query.question?.looking;
    const isInFirstScreen = (answer.focus + 4) * ROW_HEIGHT < scroller.clientHeight;
    const above = Math.floor(scroller.clientHeight / ROW_HEIGHT / 3);
    scroller.scrollTo(focusLeft?.(answer) ?? 0, isInFirstScreen ? 0 : (answer.focus - above) * ROW_HEIGHT);
  });
</script>

<QueryError {query} />
<div
  class="document"
  role="group"
  aria-label={label}
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => ({ scrollTop, scrollLeft } = currentTarget)}
  {@attach arrowKeys}
>
  {#if answer}
    {@render head?.(answer)}
    <div
      class="rows"
      style:height="{answer.total * ROW_HEIGHT}px"
      style:padding-top="{answer.from * ROW_HEIGHT}px"
    >
      {#each answer.rows as item, offset (answer.from + offset)}
        <div
          data-row
          class={{ focused: looking.focus !== undefined && answer.from + offset === answer.focus }}
          style:height="{ROW_HEIGHT}px"
        >
          {@render row(item, answer)}
        </div>
      {/each}
    </div>
    {#if answer.total === 0}
      <p class="nothing">{looking.search ? `Nothing here holds “${looking.search}”.` : 'It is empty.'}</p>
    {/if}
  {/if}
</div>

<style>
  .document {
    scroll-padding: 24px 0 0 48px;
  }
  .rows {
    width: var(--rows-width, max-content);
    min-width: 100%;
  }
  [data-row] {
    position: relative;
  }
  .focused::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-block: 1px solid var(--accent);
    content: '';
    pointer-events: none;
  }
</style>
