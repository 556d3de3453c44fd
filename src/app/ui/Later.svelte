<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  /** Draws its content in a task of its own, so that a large screen never holds the page up in one go. */
  let { children }: { children: Snippet } = $props();
  let isDue = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (isDue = true));
    return () => clearTimeout(timer);
  });
</script>

{#if isDue}{@render children()}{/if}
