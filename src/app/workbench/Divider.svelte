<script lang="ts">
  import { PaneResizer } from 'paneforge';

  let { label }: { label: string } = $props();
</script>

<PaneResizer aria-label={label}>
  {#snippet child({ props })}<div {...props}></div>{/snippet}
</PaneResizer>

<style>
  div {
    position: relative;
    z-index: 3;
    flex: 0 0 1px;
    outline: none;
    background: var(--line);
  }
  div::after {
    position: absolute;
    inset: 0 -3px;
    content: '';
  }
  [data-direction='vertical']::after {
    inset: -3px 0;
  }
  div:is(:hover, :focus-visible, [data-active]) {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
