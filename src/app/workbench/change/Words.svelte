<script lang="ts">
  import type { Piece } from './word-diff';

  let { pieces, side }: { pieces: Piece[]; side: 'before' | 'after' } = $props();
</script>

{#each pieces as { text, differs }, index (index)}
  {#if !differs}{text}{:else if side === 'before'}<del>{text}</del>{:else}<ins>{text}</ins>{/if}
{/each}

<style>
  del,
  ins {
    border-radius: 3px;
    color: var(--text);
    text-decoration: none;
  }
  del {
    background: var(--bad-mark);
    box-shadow: 0 0 0 1px var(--bad-mark);
  }
  ins {
    background: var(--good-mark);
    box-shadow: 0 0 0 1px var(--good-mark);
  }
</style>
