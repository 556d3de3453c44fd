<script lang="ts">
  import type { ComparedItem } from '../../worker/viewer/types';

  /** A PDF's page as checks see it: its shape, its turn and its words, without its fonts. */
  let { page }: { page: NonNullable<ComparedItem['page']> } = $props();

  const LONG_SIDE = 150;
  const scale = $derived(LONG_SIDE / Math.max(page.width, page.height, 1));
  const [across, down] = $derived(
    page.rotation % 180 ? [page.height, page.width] : [page.width, page.height],
  );
  const colors = $derived(page.picture?.match(/.{6}/g) ?? []);
</script>

<span class="sheet" style:width="{page.width * scale}px" style:height="{page.height * scale}px">
  <span
    class={['content', { scan: colors.length > 0 }]}
    style:width="{across * scale}px"
    style:height="{down * scale}px"
    style:rotate="{page.rotation}deg"
    style:--cells={Math.sqrt(colors.length)}
  >
    {#each colors as color, index (index)}<span style:background="#{color}"></span>{:else}{page.text}{/each}
  </span>
</span>

<style>
  .sheet {
    display: grid;
    place-content: center;
    align-self: center;
    margin: 4px 0;
    overflow: hidden;
    outline: 1px solid var(--line-strong);
    background: white;
  }
  .content {
    padding: 8px;
    overflow: hidden;
    color: #222;
    font-size: 7px;
    line-height: 1.3;
    white-space: pre-line;
  }
  .scan {
    display: grid;
    grid-template-columns: repeat(var(--cells), 1fr);
    padding: 0;
    filter: blur(3px);
  }
</style>
