<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import type { LineRow } from '../../worker/viewer/types';
  import { wordPieces } from '../change/word-diff';
  import Words from '../change/Words.svelte';
  import { getFreeMark } from './freed';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  const SIGNS = { added: '+', removed: '−', changed: '' };

  let { ref, looking, onpick }: ViewProps = $props();
  const freeMark = getFreeMark();
</script>

{#snippet words({ text, counterpart, mark }: LineRow)}
  {#if counterpart === undefined}{text}{:else if mark === 'removed'}<Words
      side="before"
      pieces={wordPieces(text, counterpart).before}
    />{:else}<Words side="after" pieces={wordPieces(counterpart, text).after} />{/if}
{/snippet}

<VirtualRows
  label="Lines"
  {looking}
  question={{ ref, looking }}
  ask={(it, span) => engine.viewLines(it.ref, { ...it.looking, ...span })}
>
  {#snippet row(row, { total })}
    {const { spot } = $derived(row)}
    <div class="line mono" data-mark={row.mark} style:--digits={Math.max(2, String(total).length)}>
      <span class="number">{row.before}</span>
      <span class="number">{row.after}</span>
      <span class="sign">{row.mark && SIGNS[row.mark]}</span>
      {#if spot}
        <button
          class="text"
          data-value
          data-free={freeMark(spot)}
          tabindex="-1"
          aria-label={row.text.trim() ? undefined : 'Blank line'}
          onclick={() => onpick(spot)}
        >
          {@render words(row)}
        </button>
      {:else}
        <span class="text">{@render words(row)}</span>
      {/if}
    </div>
  {/snippet}
</VirtualRows>

<style>
  .line {
    display: flex;
    width: max-content;
    min-width: 100%;
    line-height: 24px;
  }
  .number,
  .sign {
    flex: none;
    min-width: calc(var(--digits) * 1ch + 10px);
    color: var(--muted);
    text-align: right;
    user-select: none;
  }
  .sign {
    min-width: 18px;
  }
  .text {
    flex: 1;
    height: 24px;
    padding: 0 12px 0 6px;
    border-radius: 4px;
    white-space: pre;
    tab-size: 4;
  }
</style>
