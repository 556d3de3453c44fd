<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import BlockView from './BlockView.svelte';
  import PagedRows from './PagedRows.svelte';
  import type { ViewProps } from './types';

  let { ref, looking, onpick }: ViewProps = $props();
</script>

<PagedRows label="Paragraphs" {ref} {looking} pageSize={50} ask={engine.viewParagraphs}>
  {#snippet children({ rows, from })}
    <div class="paper">
      {#each rows as block, offset (from + offset)}
        <div data-index={from + offset}>
          <BlockView {block} onpick={(path) => onpick({ lens: 'document', path })} />
        </div>
      {/each}
    </div>
  {/snippet}
</PagedRows>

<style>
  .paper {
    --point: 1.1px;
    max-width: 720px;
    margin: auto;
    padding: 18px 22px;
    border-radius: 3px;
    box-shadow: var(--shadow);
  }
</style>
