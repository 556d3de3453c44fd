<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { project } from '../../platform/project.svelte';
  import type { Overview } from '../../worker/overview';

  let { overview }: { overview: Overview } = $props();
</script>

{#snippet picker(label: string, option: 'seedCheckpoint' | 'endCheckpoint', inferred: string)}
  <select
    aria-label={label}
    value={project.ref?.options[option] ?? inferred}
    onchange={(event) => project.setOptions({ [option]: event.currentTarget.value })}
  >
    {#each overview.checkpoints as name (name)}<option>{name}</option>{/each}
  </select>
{/snippet}

<div class="row muted small">
  <span class="grow truncate">{overview.application ?? 'Recorded edit'}</span>
  {@render picker('Seed checkpoint', 'seedCheckpoint', overview.seed)}
  <ArrowRight size={13} />
  {@render picker('End checkpoint', 'endCheckpoint', overview.end)}
</div>

<style>
  div {
    gap: 6px;
    padding: 8px 8px 2px 14px;
  }
  select {
    width: auto;
    max-width: 130px;
    min-height: 24px;
    padding: 0 22px 0 7px;
    border-color: var(--line);
    color: var(--text);
    field-sizing: content;
  }
</style>
