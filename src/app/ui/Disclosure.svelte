<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  let {
    summary,
    open = $bindable(false),
    children,
  }: { summary: string; open?: boolean; children: Snippet } = $props();
</script>

<details bind:open>
  <summary><ChevronRight size={14} />{summary}</summary>
  {#if open}<div>{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--small);
    list-style: none;
    cursor: pointer;
  }
  summary:hover {
    color: var(--text);
  }
  [open] > summary :global(svg) {
    rotate: 90deg;
  }
  div {
    padding-top: 6px;
  }
</style>
