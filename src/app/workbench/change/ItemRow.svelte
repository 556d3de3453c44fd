<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Minus from '@lucide/svelte/icons/minus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { ChangeItem } from '../../../engine/recommend/types';
  import BeforeAfter from './BeforeAfter.svelte';
  import RowLayout from './RowLayout.svelte';

  const KINDS = {
    added: { icon: Plus, tone: 'good', verb: 'added', link: 'to' },
    removed: { icon: Minus, tone: 'bad', verb: 'removed', link: 'from' },
    changed: { icon: Pencil, tone: 'accent', verb: '', link: 'of' },
    moved: { icon: ArrowUpDown, tone: 'accent', verb: '', link: 'in' },
  } as const;

  let { item, onshow, action }: { item: ChangeItem; onshow(): void; action?: Snippet } = $props();
  const kind = $derived(KINDS[item.kind]);
</script>

<RowLayout icon={kind.icon} tone={item.noise ? 'neutral' : kind.tone} {onshow} {action}>
  <span>
    <b>{item.what}</b>
    <span class="muted">{[kind.verb, item.of && kind.link].filter(Boolean).join(' ')}</span>
    {#if item.of}<em>{item.of}</em>{/if}
  </span>
  <BeforeAfter before={item.before} after={item.after} />
  {#if item.noise}<span class="muted small reason">{item.noise.reason}</span>{/if}
</RowLayout>

<style>
  .reason::first-letter {
    text-transform: uppercase;
  }
</style>
