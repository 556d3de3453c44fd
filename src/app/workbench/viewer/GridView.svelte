<script lang="ts">
  import type { LensName } from '../../../engine/formats/lens';
  import { engine } from '../../platform/engine.svelte';
  import type { DocumentFacts, GridCell } from '../../worker/viewer/types';
  import { colourOf, inkOn, textStyle } from './formatting';
  import { getFreeMark } from './freed';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  const COLUMN_WIDTH = 112;
  const COLUMN_STEP = 6;
  const COLUMNS_AT_ONCE = 24;

  let { ref, looking, onpick, lens, facts }: ViewProps & { lens?: LensName; facts: DocumentFacts } = $props();
  const freeMark = getFreeMark();
  const firstPart = $derived(facts.focusPart);
  let part = $derived(firstPart);
  let scrollLeft = $state(0);
  const fromColumn = $derived(
    Math.max(0, Math.floor(scrollLeft / COLUMN_WIDTH / COLUMN_STEP) - 1) * COLUMN_STEP,
  );
  const place = $derived({ ...looking, part });

  function styleOf({ format }: GridCell): string | undefined {
    if (!format) return undefined;
    const { bold, italic, underline, strike } = format;
    const fill = colourOf(format.fill);
    return textStyle({
      bold,
      italic,
      underline,
      strike,
      highlight: fill,
      color: fill && (format.color || inkOn(fill)),
    });
  }
</script>

<div class="grid" style:--column="{COLUMN_WIDTH}px">
  <VirtualRows
    label="Grid"
    looking={place}
    question={{ ref, grid: { ...place, fromColumn, columnCount: COLUMNS_AT_ONCE } }}
    ask={({ ref, grid }, span) => engine.viewGrid(ref, { ...grid, ...span })}
    focusLeft={({ focusColumn }) => Math.max(0, focusColumn - 2) * COLUMN_WIDTH}
    bind:scrollLeft
  >
    {#snippet head(grid)}
      <div class="cells head" style:width="{48 + grid.columnCount * COLUMN_WIDTH}px">
        <span class="label"></span>
        <span style:width="{grid.fromColumn * COLUMN_WIDTH}px"></span>
        {#each grid.columns as column, index (index)}<span class="cell truncate" title={column}>
            {column}
          </span>{/each}
      </div>
    {/snippet}
    {#snippet row({ label, path, cells }, grid)}
      <div class="cells">
        {#if path}
          <button
            class="label"
            data-value
            tabindex="-1"
            aria-label="Row {label}"
            onclick={() => onpick({ lens, path })}
          >
            {label}
          </button>
        {:else}
          <span class="label">{label}</span>
        {/if}
        <span style:width="{grid.fromColumn * COLUMN_WIDTH}px"></span>
        {#each cells as cell, index (grid.fromColumn + index)}
          <button
            class={['cell truncate', { number: cell.isNumber }]}
            style={styleOf(cell)}
            data-value
            data-mark={cell.mark}
            data-free={freeMark({ lens, path: cell.path })}
            tabindex="-1"
            title={[cell.text, cell.tip].filter(Boolean).join('\n')}
            aria-label={cell.text.trim() ? undefined : `Empty cell ${grid.columns[index]} ${label}`}
            onclick={() => onpick({ lens, path: cell.path })}
          >
            {cell.text}
          </button>
        {/each}
      </div>
    {/snippet}
  </VirtualRows>
</div>
{#if facts.parts.length > 1 || (facts.parts.length > 0 && !lens)}
  <div class="parts" role="group" aria-label={lens ? 'Sheets' : 'Tables'}>
    {#each facts.parts as name, index (index)}
      <button aria-pressed={index === part} onclick={() => (part = index)}>{name}</button>
    {/each}
  </div>
{/if}

<style>
  .grid {
    display: contents;
  }
  .cells {
    display: flex;
    height: 24px;
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
    line-height: 23px;
  }
  .cells > * {
    flex: none;
  }
  .cell,
  .label {
    width: var(--column);
    padding: 0 6px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }
  /* A cell's own fill covers the mark's colour, so a corner tells as well. */
  .cell[data-mark] {
    position: relative;
  }
  .cell[data-mark='changed']::after {
    position: absolute;
    top: 0;
    left: 0;
    border: 4px solid transparent;
    border-color: var(--warn) transparent transparent var(--warn);
    content: '';
  }
  .number {
    text-align: right;
  }
  .head,
  .label {
    position: sticky;
    background: var(--sunken);
    color: var(--muted);
  }
  .head {
    top: 0;
    z-index: 2;
    font-weight: 500;
  }
  .label {
    left: 0;
    z-index: 1;
    width: 48px;
    padding: 0;
    font-size: 11px;
    text-align: center;
  }
  .parts {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-top: 1px solid var(--line);
    background: var(--sunken);
    scrollbar-width: thin;
  }
  .parts button {
    height: 26px;
    padding: 0 12px;
    outline-offset: -2px;
    color: var(--muted);
    font-size: var(--small);
    white-space: nowrap;
  }
  .parts [aria-pressed='true'] {
    background: var(--surface);
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
</style>
