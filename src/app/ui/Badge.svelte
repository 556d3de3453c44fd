<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon, Tone } from './types';

  interface Props {
    tone?: Tone;
    icon?: Icon;
    title?: string;
    children: Snippet;
  }

  let { tone = 'neutral', icon: Glyph, title, children }: Props = $props();
</script>

<span class="badge" data-tone={tone} {title}>
  {#if Glyph}<Glyph size={12} strokeWidth={2.5} />{/if}
  {@render children()}
</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: 20px;
    padding: 0 7px;
    border-radius: 10px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: 11.5px;
    font-weight: 500;
    white-space: nowrap;
  }
</style>
