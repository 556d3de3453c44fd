<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LensName } from '../../../engine/formats/lens';
  import { printPointer } from '../../../engine/pointer/pointer';
  import { engine } from '../../platform/engine.svelte';
  import type { Mark, TreeRow } from '../../worker/viewer/types';
  import { getFreeMark } from './freed';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  let { ref, looking, onpick, lens, marks }: ViewProps & { lens?: LensName; marks: Record<string, Mark> } =
    $props();
  const freeMark = getFreeMark();

  // What the author opened or closed holds until they look somewhere else.
  let toggled = $derived.by((): Record<string, boolean> => (void looking, {}));

  function setOpen({ path }: TreeRow, open: boolean): void {
    toggled = { ...toggled, [printPointer(path)]: open };
  }

  function fold(event: KeyboardEvent, row: TreeRow): void {
    if (row.open === undefined || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    setOpen(row, event.key === 'ArrowRight');
  }
</script>

<VirtualRows
  label="Tree"
  {looking}
  question={{ ref, tree: { ...looking, lens, marks, toggled } }}
  ask={({ ref, tree }, span) => engine.viewTree(ref, { ...tree, ...span })}
>
  {#snippet row(row)}
    <div class="line" data-mark={row.mark} style:padding-left="{6 + Math.min(row.depth, 16) * 12}px">
      {#if row.open === undefined}
        <span class="fold"></span>
      {:else}
        <button
          class="fold"
          tabindex="-1"
          aria-label="{row.open ? 'Fold' : 'Unfold'} this branch"
          aria-expanded={row.open}
          onclick={() => setOpen(row, !row.open)}
        >
          <ChevronRight size={13} />
        </button>
      {/if}
      <button
        class="grow truncate node"
        data-value
        data-free={freeMark({ lens, path: row.path })}
        tabindex="-1"
        title={row.value ?? row.preview}
        onclick={() => onpick({ lens, path: row.path })}
        onkeydown={(event) => fold(event, row)}
      >
        {#if row.label}<span class={row.kind}>{row.label}</span>{/if}
        {#if row.value !== undefined}{row.value.trim() ? row.value : JSON.stringify(row.value)}{/if}
        {#if row.preview}<span class="muted">{row.preview}</span>{/if}
      </button>
    </div>
  {/snippet}
</VirtualRows>

<style>
  .line {
    display: flex;
    height: 100%;
    font-size: 12.5px;
  }
  [data-mark='within'] {
    box-shadow: inset 2px 0 var(--line-strong);
  }
  .fold {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    color: var(--muted);
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .node {
    padding: 0 4px;
    border-radius: 4px;
  }
  .element,
  .field,
  .attribute {
    margin-right: 4px;
    color: var(--accent);
  }
  .element {
    font-weight: 550;
  }
  .attribute {
    color: var(--muted);
  }
</style>
