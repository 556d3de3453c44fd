<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';

  let { query, children }: { query: { error?: string; retry(): void }; children?: Snippet } = $props();
</script>

{#if query.error}
  <div>
    <Notice tone="bad" role="alert">
      {query.error}
      {#snippet actions()}
        <Button size="small" onclick={() => query.retry()}>Try again</Button>
        {@render children?.()}
      {/snippet}
    </Notice>
  </div>
{/if}

<style>
  div {
    padding: 8px;
  }
</style>
