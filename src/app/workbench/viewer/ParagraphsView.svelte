<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import BlockView from './BlockView.svelte';
  import type { ViewProps } from './types';
  import VirtualRows from './VirtualRows.svelte';

  let { ref, looking, onpick }: ViewProps = $props();
</script>

<VirtualRows
  label="Paragraphs"
  {looking}
  usualHeight={28}
  question={{ ref, looking }}
  ask={(it, span) => engine.viewParagraphs(it.ref, { ...it.looking, ...span })}
>
  {#snippet row(block, { rows, from, total })}
    {const index = $derived(from + rows.indexOf(block))}
    <div class={['paper', { first: index === 0, last: index === total - 1 }]}>
      <BlockView {block} lens="document" {onpick} />
    </div>
  {/snippet}
</VirtualRows>

<style>
  .paper {
    --point: 1.1px;
    display: flow-root;
    max-width: 720px;
    margin: auto;
    padding: 0 22px;
  }
  .first {
    margin-top: 12px;
    padding-top: 18px;
  }
  .last {
    margin-bottom: 12px;
    padding-bottom: 18px;
  }
</style>
