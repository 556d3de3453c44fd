<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { MenuItem } from './types';

  let { items }: { items: MenuItem[] } = $props();
</script>

{#each items as item, index (index)}
  {#if item.heading !== undefined}
    <div class={['eyebrow', { divided: index > 0, heading: item.heading }]} aria-hidden="true">
      {item.heading}
    </div>
  {/if}
  <DropdownMenu.Item class="floating-item" disabled={item.disabled} onSelect={item.onselect}>
    {#if item.icon}<item.icon size={15} class="muted" />{/if}
    <span class="grow label">{item.label}</span>
    {#if item.hint}<span class="muted small hint">{item.hint}</span>{/if}
  </DropdownMenu.Item>
{/each}

<style>
  .divided {
    margin: 4px -4px;
    border-top: 1px solid var(--line);
  }
  .heading {
    margin: 4px -4px 0;
    padding: 6px 12px 2px;
  }
  .label {
    overflow-wrap: anywhere;
  }
  .hint {
    margin-left: 16px;
  }
</style>
