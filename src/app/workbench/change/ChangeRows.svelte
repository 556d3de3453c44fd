<script lang="ts">
  import type { ChangeItem, FileChange } from '../../../engine/recommend/types';
  import ChangeRow from './ChangeRow.svelte';

  const AT_ONCE = 20;

  let { items, change }: { items: ChangeItem[]; change: FileChange } = $props();
  let shown = $state(AT_ONCE);
</script>

<ul>
  {#each items.slice(0, shown) as item, index (index)}<ChangeRow {item} {change} />{/each}
</ul>
{#if items.length > shown}
  <button class="link small" onclick={() => (shown += AT_ONCE)}>
    Show more ({items.length - shown} left)
  </button>
{/if}

<style>
  button {
    margin: 4px 0 6px 41px;
  }
</style>
