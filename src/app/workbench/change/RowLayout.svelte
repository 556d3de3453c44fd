<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon, Tone } from '../../ui/types';

  interface Props {
    icon: Icon;
    tone: Tone;
    onshow(): void;
    children: Snippet;
    action?: Snippet;
  }

  let { icon: Glyph, tone, onshow, children, action }: Props = $props();
</script>

<li>
  <button class="sentence grow" title="Show it in the document" onclick={onshow}>
    <span class="kind" data-tone={tone}><Glyph size={11} strokeWidth={2.5} /></span>
    <span class="grow words">{@render children()}</span>
  </button>
  {@render action?.()}
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: 4px;
    padding: 6px 8px 6px 14px;
  }
  li:hover {
    background: var(--sunken);
  }
  .sentence {
    display: flex;
    gap: 9px;
    padding-top: 2px;
    border-radius: var(--radius);
  }
  .kind {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 5px;
    background: var(--tone-soft);
    color: var(--tone);
  }
  .words {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  .words :global(b) {
    font-weight: 550;
  }
</style>
