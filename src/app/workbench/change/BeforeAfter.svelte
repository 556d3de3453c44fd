<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { cut } from '../../../engine/base/shown';
  import { nearDifference } from '../../worker/viewer/near-difference';
  import { withoutFarContext, wordPieces } from './word-diff';
  import Words from './Words.svelte';

  const COMPARED_LENGTH = 2000;
  const SHOWN_LENGTH = 300;

  let { before, after }: { before: string | null; after: string | null } = $props();

  const pieces = $derived.by(() => {
    const [old, now] = [before ?? '', after ?? ''];
    const both = wordPieces(
      nearDifference(old, now, COMPARED_LENGTH),
      nearDifference(now, old, COMPARED_LENGTH),
    );
    const shown = (side: keyof typeof both) =>
      withoutFarContext(both[side]).map((piece) => ({ ...piece, text: cut(piece.text, SHOWN_LENGTH) }));
    return { before: shown('before'), after: shown('after') };
  });
</script>

{#snippet text(value: string, side: 'before' | 'after')}
  {#if value === ''}<i>empty</i>{:else}<Words pieces={pieces[side]} {side} />{/if}
{/snippet}

<span class="values">
  {#if before !== null}<span class="text">{@render text(before, 'before')}</span>{/if}
  {#if after !== null}
    <span class="after">
      {#if before !== null}<ArrowRight size={13} role="img" aria-label="became" />{/if}
      <span class="text">{@render text(after, 'after')}</span>
    </span>
  {/if}
</span>

<style>
  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 6px;
    color: var(--muted);
    line-height: 1.55;
  }
  .after {
    display: flex;
    gap: 6px;
  }
  .after > :global(svg) {
    margin-top: 4px;
  }
  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
