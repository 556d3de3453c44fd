<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    about: string;
    action?: Snippet;
    children?: Snippet;
  }

  let { title, about, action, children }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div class="head">
    <h3 {id}>{title}</h3>
    {@render action?.()}
    <p class="muted small">{about}</p>
  </div>
  {@render children?.()}
</section>

<style>
  section {
    padding: 14px 0 16px;
  }
  section:first-child {
    padding-top: 0;
  }
  section:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .head {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 8px;
    align-items: center;
  }
  h3 {
    line-height: 24px;
  }
  p {
    grid-column: 1 / -1;
  }
  /* Fields side by side, as many as fit. */
  section :global(.columns) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 10px;
  }
  section :global(.wrap) {
    flex-wrap: wrap;
  }
</style>
