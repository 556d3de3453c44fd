<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    title: string;
    onremove?: () => void;
    /** Badges and buttons beside the title. */
    beside?: Snippet;
    children?: Snippet;
  }

  let { title, onremove, beside, children }: Props = $props();
</script>

<div class="item stack" role="group" aria-label={title}>
  <div class="row">
    <h4 class="grow">{title}</h4>
    {@render beside?.()}
    {#if onremove}<Button size="small" variant="ghost" icon={Trash} label="Remove" onclick={onremove} />{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .item {
    gap: 8px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  h4 {
    font-weight: 550;
    overflow-wrap: anywhere;
  }
</style>
