<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';

  interface Props {
    label: string;
    tabs: readonly { value: Value; label: string }[];
    value: Value;
    /** Before and after the tabs, on their row. */
    lead?: Snippet;
    tools?: Snippet;
    children: Snippet<[Value]>;
  }

  let { label, tabs, value = $bindable(), lead, tools, children }: Props = $props();

  // A tab is made when it is first shown and then kept, so that what was typed in it stays.
  const visited = new SvelteSet<Value>();
  $effect.pre(() => void visited.add(value));
</script>

<Tabs.Root bind:value={() => value, (next) => (value = next as Value)}>
  {#snippet child({ props })}
    <div {...props} class="tabs">
      <div class="panel-head">
        {@render lead?.()}
        <Tabs.List aria-label={label}>
          {#snippet child({ props })}
            <div {...props} class="list">
              {#each tabs as tab (tab.value)}
                <Tabs.Trigger value={tab.value}>
                  {#snippet child({ props })}<button {...props}>{tab.label}</button>{/snippet}
                </Tabs.Trigger>
              {/each}
            </div>
          {/snippet}
        </Tabs.List>
        <div class="tools">{@render tools?.()}</div>
      </div>
      {#each tabs as tab (tab.value)}
        <Tabs.Content value={tab.value}>
          {#snippet child({ props })}
            <div {...props} class="content">
              {#if visited.has(tab.value)}{@render children(tab.value)}{/if}
            </div>
          {/snippet}
        </Tabs.Content>
      {/each}
    </div>
  {/snippet}
</Tabs.Root>

<style>
  .tabs {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .list {
    display: flex;
    align-self: stretch;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    padding: 0 7px;
    outline-offset: -4px;
    color: var(--muted);
    font-size: 12.5px;
    white-space: nowrap;
  }
  button:hover,
  button[data-state='active'] {
    color: var(--text);
  }
  button[data-state='active'] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .tools {
    display: flex;
    align-items: center;
    margin-left: auto;
  }
  .content {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }
</style>
