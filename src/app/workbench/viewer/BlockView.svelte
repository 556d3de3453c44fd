<script lang="ts">
  import type { LensName } from '../../../engine/formats/lens';
  import type { Block, Spot } from '../../worker/viewer/types';
  import { runsOf, textStyle } from './formatting';
  import { getFreeMark } from './freed';

  let { block, lens, onpick }: { block: Block; lens: LensName; onpick: (spot: Spot) => void } = $props();
  const freeMark = getFreeMark();
</script>

{#if block.caption}<p class="eyebrow caption">{block.caption}</p>{/if}
{#if 'rows' in block}
  <table>
    <tbody>
      {#each block.rows as cells, row (row)}
        <tr data-row>
          {#each cells as { path, text, columnSpan, mark }, column (column)}
            <td colspan={columnSpan} data-mark={mark}>
              <button
                data-value
                data-free={freeMark({ lens, path })}
                tabindex="-1"
                aria-label={text.trim() ? undefined : 'Empty cell'}
                onclick={() => onpick({ lens, path })}
              >
                {text}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  {const { paragraph, path, mark } = $derived(block)}
  <button
    class={['paragraph', { heading: paragraph.heading }]}
    style={textStyle(paragraph)}
    style:text-align={paragraph.align || undefined}
    style:padding-left={paragraph.list ? `${1.2 * Math.max(1, paragraph.list_level ?? 1)}em` : undefined}
    data-list={paragraph.list || undefined}
    data-row
    data-value
    data-mark={mark}
    data-free={freeMark({ lens, path })}
    tabindex="-1"
    aria-label={paragraph.text.trim() ? undefined : 'Empty paragraph'}
    onclick={() => onpick({ lens, path })}
  >
    {#each runsOf(paragraph) as { text, format }, index (index)}<span style={format && textStyle(format)}>
        {text}
      </span>{/each}
  </button>
{/if}

<style>
  button {
    display: block;
    width: 100%;
    min-height: 1.3em;
    border-radius: 3px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .paragraph {
    padding: 0.2em 0.25em;
  }
  .heading {
    margin-top: 0.4em;
    font-size: 1.3em;
    font-weight: 650;
  }
  [data-list]::before {
    display: inline-block;
    width: 1em;
    margin-left: -1em;
    content: '•';
  }
  [data-list='number']::before {
    content: '#';
  }
  .caption {
    margin-top: 12px;
    padding-top: 6px;
    border-top: 1px dashed var(--line-strong);
  }
  table {
    width: 100%;
    table-layout: fixed;
  }
  td {
    padding: 0;
    border: 1px solid var(--line-strong);
    vertical-align: top;
  }
  td button {
    padding: 0.15em 0.4em;
  }
</style>
