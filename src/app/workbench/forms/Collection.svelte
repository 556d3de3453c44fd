<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    label: string;
    hint?: string;
    add: string;
    onadd: () => void;
    children: Snippet;
  }

  let { label, hint, add, onadd, children }: Props = $props();
</script>

<fieldset>
  <legend class="muted small">{label}</legend>
  {#if hint}<p class="muted small">{hint}</p>{/if}
  {@render children()}
  <Button variant="ghost" size="small" icon={Plus} onclick={onadd}>{add}</Button>
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  legend {
    margin-bottom: 3px;
    padding: 0;
    font-weight: 500;
  }
  fieldset > :global(.button) {
    align-self: start;
    margin-left: -4px;
  }
</style>
