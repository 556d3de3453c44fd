<script lang="ts">
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import type { Proof } from '../../../engine/prove/types';
  import RecordAttempt from '../../record/RecordAttempt.svelte';
  import { pickAttempt } from '../../start/attempts';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getBench } from '../bench.svelte';
  import AttemptGrid from './AttemptGrid.svelte';
  import Section from './Section.svelte';

  let { proof }: { proof: Proof } = $props();
  const bench = getBench();
  const counted = $derived(proof.attempts.filter(({ setAside, ungraded }) => !setAside && !ungraded));
  const lessons = $derived(bench.drafts.query.answer?.lessons ?? []);
</script>

<Section title="Attempts">
  {#snippet aside()}
    {#if counted.length > 0}
      <span class="muted small">
        {counted.filter(({ agrees }) => agrees).length} of {counted.length} graded as labelled
      </span>
    {/if}
  {/snippet}
  <AttemptGrid {proof} />
  {#if proof.attempts.length === 0}
    <p class="muted small">
      Do the task another way, or get it wrong, and drop that folder here. The draft learns from each.
    </p>
  {/if}
  <div class="zones">
    {#each ['right', 'wrong'] as const as label (label)}
      <button
        class="row muted small"
        data-drop-as={label}
        aria-label="Add a {label} attempt"
        title="Drop a folder here, or click to choose one"
        onclick={() => pickAttempt(label)}
      >
        <FolderPlus size={14} />{label} attempt
      </button>
    {/each}
  </div>
  <RecordAttempt attempts={proof.attempts.map(({ name }) => name)} />
  {#if lessons.length > 0}
    <Disclosure summary="What the attempts taught the draft ({lessons.length})">
      <ul class="stack small">
        {#each lessons as lesson, index (index)}<li>{lesson}</li>{/each}
      </ul>
    </Disclosure>
  {/if}
</Section>

<style>
  .zones {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  button {
    justify-content: center;
    gap: 6px;
    height: 34px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    white-space: nowrap;
  }
  button:hover,
  button:global([data-drop-over]) {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  ul {
    gap: 6px;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }
</style>
