<script lang="ts">
  import type { LensName } from '../../../engine/formats/lens';
  import { engine } from '../../platform/engine.svelte';
  import type { ComparedItem, Mark } from '../../worker/viewer/types';
  import PagePreview from './PagePreview.svelte';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  let { ref, looking, onpick, lens }: ViewProps & { lens: LensName | undefined } = $props();
  const isSeedShown = $derived(looking.state === 'seed');
</script>

{#snippet content({ title, detail, page, wave }: ComparedItem)}
  <span class="title">{title}</span>
  {#if detail}<span class="detail muted small">{detail}</span>{/if}
  {#if page}<PagePreview {page} />{/if}
  {#if wave}
    <svg
      viewBox="0 -1 {wave.length} 2"
      preserveAspectRatio="none"
      role="img"
      aria-label="Its loudness over time"
    >
      {#each wave as level, at (at)}<rect x={at} y={-level} width="0.6" height={2 * level + 0.02} />{/each}
    </svg>
  {/if}
{/snippet}

{#snippet side(item: ComparedItem | undefined, mark: Mark | undefined, isShown: boolean)}
  {const path = $derived(isShown ? item?.path : undefined)}
  {#if item && path}
    <button class="item" data-value data-mark={mark} tabindex="-1" onclick={() => onpick({ lens, path })}>
      {@render content(item)}
    </button>
  {:else if item}
    <div class="item" data-mark={mark}>{@render content(item)}</div>
  {:else}
    <div></div>
  {/if}
{/snippet}

<div class="pair heads eyebrow" aria-hidden="true">
  <span>seed</span>
  <span>{isSeedShown ? 'end' : looking.state}</span>
</div>
<VirtualRows
  label="Before and after"
  {looking}
  usualHeight={lens === 'pdf' ? 200 : 52}
  question={{ ref, looking }}
  ask={(it, span) => engine.viewCompared(it.ref, { ...it.looking, ...span })}
>
  {#snippet row({ before, after, mark })}
    <div class="pair" data-row>
      {@render side(before, mark === 'added' ? undefined : mark, isSeedShown)}
      {@render side(after, mark, !isSeedShown)}
    </div>
  {/snippet}
</VirtualRows>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 6px;
    padding: 3px 0;
    contain: inline-size;
  }
  .heads {
    flex: none;
    padding: 8px 14px 2px;
    background: var(--canvas);
  }
  .item {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 5px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: left;
    overflow-wrap: anywhere;
  }
  .title {
    font-size: var(--small);
    font-weight: 550;
  }
  svg {
    width: 100%;
    height: 44px;
    fill: var(--accent);
  }
</style>
