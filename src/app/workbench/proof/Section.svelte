<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, aside, children }: { title: string; aside?: Snippet; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class="row head">
    <h3 {id} class="grow">{title}</h3>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 14px 14px;
    border-top: 1px solid var(--line);
  }
  .head {
    min-height: 24px;
  }
</style>
