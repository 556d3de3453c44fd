<script lang="ts" generics="Row">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { RecordingRef } from '../../platform/model';
  import Button from '../../ui/Button.svelte';
  import type { Looking, Rows, RowsQuestion } from '../../worker/viewer/types';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { arrowKeys } from './arrow-keys';

  /** For rows whose heights are not known until they are drawn: a page of them at a time. */
  interface Props {
    label: string;
    ref: RecordingRef;
    looking: Looking;
    pageSize: number;
    ask: (ref: RecordingRef, question: RowsQuestion) => Promise<Rows<Row>>;
    /** Gives each row's element its `data-index`. */
    children: Snippet<[Rows<Row>]>;
  }

  let { label, ref, looking, pageSize, ask, children }: Props = $props();
  let scroller = $state<HTMLElement>();
  let turnedTo = $derived.by((): number | undefined => (void looking, undefined));
  let scrolledFor: unknown;

  const query = new Query(
    () => ({ ref, looking, turnedTo }),
    async ({ ref, looking, turnedTo }) => {
      const focus = turnedTo ?? Math.max(0, (await ask(ref, { ...looking, from: 0, count: 0 })).focus);
      return {
        ...(await ask(ref, { ...looking, from: focus - (focus % pageSize), count: pageSize })),
        focus,
      };
    },
  );
  const page = $derived(query.answer);

  $effect(() => {
    const place = query.question?.turnedTo ?? query.question?.looking;
    if (!page || !scroller || place === scrolledFor) return;
    scrolledFor = place;
    const row = scroller.querySelector<HTMLElement>(`[data-index="${page.focus}"]`);
    const margin = Math.max(12, (scroller.clientHeight - (row?.offsetHeight ?? 0)) / 2);
    scroller.scrollTo(0, (row?.offsetTop ?? 0) - margin);
  });
</script>

<QueryError {query} />
<div class="document" role="group" aria-label={label} bind:this={scroller} {@attach arrowKeys}>
  {#if page?.total === 0}
    <p class="nothing">{looking.search ? `Nothing here holds “${looking.search}”.` : 'It is empty.'}</p>
  {:else if page}
    {@render children(page)}
  {/if}
</div>
{#if page && page.total > pageSize}
  {const { from, rows, total } = $derived(page)}
  <div class="row pager muted small">
    <Button
      variant="ghost"
      size="small"
      icon={ChevronLeft}
      label="Earlier"
      disabled={from === 0}
      onclick={() => (turnedTo = from - pageSize)}
    />
    {(from + 1).toLocaleString('en')} to {(from + rows.length).toLocaleString('en')} of {total.toLocaleString(
      'en',
    )}
    <Button
      variant="ghost"
      size="small"
      icon={ChevronRight}
      label="Later"
      disabled={from + pageSize >= total}
      onclick={() => (turnedTo = from + pageSize)}
    />
  </div>
{/if}

<style>
  .document {
    padding: 12px 14px;
    background: var(--canvas);
  }
  .pager {
    justify-content: center;
    padding: 2px;
    border-top: 1px solid var(--line);
  }
</style>
