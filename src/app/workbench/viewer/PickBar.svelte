<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import X from '@lucide/svelte/icons/x';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { getBench } from '../bench.svelte';
  import { sentenceOf } from '../task/sentence';
  import type { Picker } from './picker.svelte';

  let { picker, hint }: { picker: Picker; hint: string } = $props();
  const bench = getBench();
  const picked = $derived(picker.picked);
  const hasRestGuard = $derived(bench.editor.checks.some(({ kind }) => kind === 'rest_unchanged'));
</script>

{#snippet outcome({ holder, isCompared }: NonNullable<Picker['freed']>)}
  {#if holder}
    <b>Check {bench.numberOf(holder)} still holds this value.</b>
    <button class="link" onclick={() => bench.showCard(holder, 'open')}>Open it</button>
  {:else if isCompared}
    It may now differ, as all that is hatched may.
  {:else}
    The application does not show this value, so it may differ already.
  {/if}
{/snippet}

<div class={['bar', { active: picked || picker.freed || bench.isFreeing }]} role="status">
  {#if bench.isFreeing}
    <MousePointerClick size={14} />
    <span class="grow truncate">
      {#if picker.freed}{@render outcome(picker.freed)}{:else}Click each value that may differ.{/if}
    </span>
    <Button size="small" onclick={() => (bench.isFreeing = false)}>Done</Button>
  {:else if picker.freed}
    <span class="grow truncate">{@render outcome(picker.freed)}</span>
    <Button variant="ghost" size="small" icon={X} label="Dismiss" onclick={() => picker.dismiss()} />
  {:else if picked}
    <span class="grow truncate" title={sentenceOf(picked.check)}>
      <b>{picked.isNew ? 'Added:' : 'Already checked:'}</b>
      {sentenceOf(picked.check)}
    </span>
    <Menu
      size="small"
      items={[
        ...picked.checks.map(({ label }, index) => ({
          label,
          hint: index === picked.chosen ? 'now' : undefined,
          disabled: index === picked.chosen,
          onselect: () => picker.choose(index),
        })),
        {
          heading: '',
          label: 'Let it differ',
          disabled: !hasRestGuard || !picked.isNew,
          onselect: () => picker.free(),
        },
        { label: 'No check', onselect: () => picker.remove() },
      ]}
    >
      Instead<ChevronDown size={13} />
    </Menu>
    <Button variant="ghost" size="small" icon={X} label="Dismiss" onclick={() => picker.dismiss()} />
  {:else}
    <MousePointerClick size={14} />
    <span class="truncate">{hint}</span>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    height: 34px;
    padding: 0 6px 0 14px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: var(--small);
  }
  .active {
    background: var(--accent-soft);
    color: var(--text);
  }
  b {
    font-weight: 600;
  }
</style>
