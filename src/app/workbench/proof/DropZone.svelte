<script lang="ts">
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import type { Snippet } from 'svelte';

  let { as, label, onclick, children }: { as: string; label: string; onclick(): void; children: Snippet } =
    $props();
</script>

<button
  class="row muted small"
  data-drop-as={as}
  aria-label={label}
  title="Drop a folder here, or click to choose one"
  {onclick}
>
  <FolderPlus size={14} />{@render children()}
</button>

<style>
  button {
    justify-content: center;
    gap: 6px;
    height: 34px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    white-space: nowrap;
  }
  button:hover,
  button:global([data-drop-over]) {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
