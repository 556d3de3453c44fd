<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';
  import type { Tone } from './types';

  interface Props {
    tone?: Tone;
    role?: 'alert' | 'status';
    children: Snippet;
    actions?: Snippet;
  }

  const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: OctagonAlert };

  let { tone = 'neutral', role, children, actions }: Props = $props();
  const Glyph = $derived(ICONS[tone]);
</script>

<div class="notice" data-tone={tone} {role}>
  <span class="icon"><Glyph size={15} /></span>
  <div class="grow">
    {@render children()}
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .notice {
    display: flex;
    gap: 8px;
    padding: 7px 10px;
    border-radius: var(--radius);
    background: var(--tone-soft);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
  .icon {
    display: flex;
    margin-top: 2px;
    color: var(--tone);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 6px 0 2px;
  }
  .actions:not(:has(:global(*))) {
    display: none;
  }
</style>
