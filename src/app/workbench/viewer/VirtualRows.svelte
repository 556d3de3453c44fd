<script lang="ts" generics="Question, Answer extends Rows<unknown>">
  import { tick, type Snippet } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { Looking, Rows, Span } from '../../worker/viewer/types';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { arrowKeys } from './arrow-keys';

  /** The rows stay in the worker. Only those near the window are asked for. */
  interface Props {
    label: string;
    /** When this changes, the list scrolls to its focus. */
    looking: Looking;
    question: Question;
    ask: (question: Question, span: Span) => Promise<Answer>;
    /** For rows that differ in height, as pages and paragraphs do: the usual one. */
    usualHeight?: number;
    /** How far to scroll sideways for the focus. */
    focusLeft?: (answer: Answer) => number;
    scrollLeft?: number;
    head?: Snippet<[Answer]>;
    row: Snippet<[Answer['rows'][number], Answer]>;
  }

  const LINE_HEIGHT = 24;
  const PIXELS_A_STEP = 480;

  let {
    label,
    looking,
    question,
    ask,
    usualHeight,
    focusLeft,
    scrollLeft = $bindable(0),
    head,
    row,
  }: Props = $props();
  let scroller = $state<HTMLElement>();
  let list = $state<VirtualizerHandle>();
  let topRow = $state(0);
  let height = $state(0);
  let scrolledFor: Looking | undefined;

  const rowHeight = $derived(usualHeight ?? LINE_HEIGHT);
  const step = $derived(Math.ceil(PIXELS_A_STEP / rowHeight));
  const from = $derived(Math.max(0, Math.floor(topRow / step) - 2) * step);
  const count = $derived((Math.ceil(height / rowHeight / step) + 5) * step);
  const query = new Query(
    () => ({ question, looking, span: { from, count } }),
    (it) => ask(it.question, it.span),
  );
  const answer = $derived(query.answer);
  const total = $derived(answer?.total ?? 0);
  const slots = $derived(Array.from({ length: total }, (_, index) => index));

  $effect(() => {
    if (!answer || !list || query.question?.looking === scrolledFor) return;
    scrolledFor = query.question?.looking;
    const [left, focus] = [focusLeft?.(answer) ?? 0, Math.max(0, answer.focus)];
    topRow = focus;
    void tick().then(() => {
      // Where rows differ in height, only the list can tell where one lies.
      if (usualHeight) list?.scrollToIndex(focus, { align: 'center' });
      else
        scroller?.scrollTo(left, (focus + 4) * LINE_HEIGHT < height ? 0 : focus * LINE_HEIGHT - height / 3);
    });
  });
</script>

<QueryError {query} />
<div
  class={['document', { pages: usualHeight }]}
  role="group"
  aria-label={label}
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrollLeft = currentTarget.scrollLeft)}
  {@attach arrowKeys}
>
  {#if answer && total > 0}
    <div class="rows">
      {@render head?.(answer)}
      <Virtualizer
        bind:this={list}
        data={slots}
        scrollRef={scroller}
        itemSize={rowHeight}
        startMargin={head ? LINE_HEIGHT : 0}
        onscroll={(offset) => (topRow = list!.findItemIndex(offset))}
      >
        {#snippet children(index)}
          {const item = $derived(answer.rows[index - answer.from])}
          <div
            data-row={usualHeight ? undefined : ''}
            class={{ focused: looking.focus !== undefined && index === answer.focus }}
            style:height={item && usualHeight ? undefined : `${rowHeight}px`}
          >
            {#if item}{@render row(item, answer)}{/if}
          </div>
        {/snippet}
      </Virtualizer>
    </div>
  {:else if answer}
    <p class="nothing">{looking.search ? `Nothing here holds “${looking.search}”.` : 'It is empty.'}</p>
  {/if}
</div>

<style>
  .document {
    scroll-padding: 24px 0 0 48px;
  }
  .pages {
    padding: 0 14px;
    background: var(--canvas);
  }
  .rows {
    width: max-content;
    min-width: 100%;
  }
  [data-row] {
    position: relative;
  }
  [data-row].focused::after {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-block: 1px solid var(--accent);
    content: '';
    pointer-events: none;
  }
</style>
