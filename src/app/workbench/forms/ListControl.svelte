<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Json, JsonObject } from '../../../engine/base/json-value';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { moved } from '../cards';
  import Collection from './Collection.svelte';
  import Control from './Control.svelte';
  import { inScope } from './new-check';
  import type { Control as Spec, ControlProps } from './spec';

  const AT_ONCE = 20;

  let { spec, value, scope, onchange }: ControlProps<Extract<Spec, { input: 'list' }>> = $props();
  const items = $derived(Array.isArray(value) ? value : []);
  const isBoxed = $derived(spec.summary !== undefined || spec.item.input === 'list');
  let shown = $state(AT_ONCE);
  let addedFrom = $state(Infinity);
  const listed = $derived([...items.keys()].filter((index) => index < shown || index >= addedFrom));
  let open = $state<number>();

  function set(next: Json[], typedIn?: string): void {
    onchange(next.length === 0 && !spec.required ? undefined : next, typedIn);
  }

  function add(): void {
    open = items.length;
    addedFrom = Math.min(addedFrom, items.length);
    set([...items, inScope(spec.fresh, scope)]);
  }

  function remove(index: number): void {
    open = undefined;
    set(items.toSpliced(index, 1));
  }
</script>

{#snippet control(item: Json, index: number)}
  <Control
    bare
    spec={{ ...spec.item, label: `${spec.item.label} ${index + 1}` }}
    value={item}
    {scope}
    onchange={(next, typedIn) =>
      set(items.with(index, next ?? null), typedIn === undefined ? undefined : `${index}/${typedIn}`)}
  />
{/snippet}

<Collection label={spec.label} hint={spec.hint} add={spec.add} onadd={add}>
  {#each listed as index (index)}
    {const item = $derived(items[index] ?? null)}
    {const name = $derived(`${spec.item.label.toLowerCase()} ${index + 1}`)}
    <div class={['item', { boxed: isBoxed }]}>
      <div class="grow">
        {#if spec.summary}
          <Disclosure
            summary={spec.summary(item as JsonObject)}
            bind:open={
              () => open === index, (isOpen) => (open = isOpen ? index : open === index ? undefined : open)
            }
          >
            {@render control(item, index)}
          </Disclosure>
        {:else}
          {@render control(item, index)}
        {/if}
      </div>
      <div class="tools">
        {#if !isBoxed && items.length > 1}
          <Button
            variant="ghost"
            size="small"
            icon={ArrowUp}
            label="Move {name} up"
            disabled={index === 0}
            onclick={() => set(moved(items, index, index - 1))}
          />
        {/if}
        <Button variant="ghost" size="small" icon={X} label="Remove {name}" onclick={() => remove(index)} />
      </div>
    </div>
  {/each}
  {#if items.length > listed.length}
    <button class="link small" onclick={() => (shown += AT_ONCE)}>
      Show more ({items.length - listed.length} left)
    </button>
  {/if}
</Collection>

<style>
  .item {
    display: flex;
    align-items: start;
    gap: 2px;
  }
  .tools {
    display: flex;
    margin-top: 3px;
  }
  .boxed {
    position: relative;
    padding: 3px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .boxed > .tools {
    position: absolute;
    top: 0;
    right: 2px;
  }
  .boxed > .grow > :global(details > summary) {
    padding-right: 20px;
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .boxed > .grow > :global(details[open]) {
    padding-bottom: 6px;
  }
  .boxed > .grow > :global(fieldset > legend) {
    padding-block: 3px;
  }
</style>
