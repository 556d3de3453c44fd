<script lang="ts">
  import type { Proof } from '../../../engine/prove/types';
  import RecordAttempt from '../../record/RecordAttempt.svelte';
  import { pickAttempt } from '../../start/attempts';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getBench } from '../bench.svelte';
  import { inPlainWords } from '../plain-words';
  import AttemptGrid from './AttemptGrid.svelte';
  import DropZone from './DropZone.svelte';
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
  <div class="editedParts">
    {#each ['right', 'wrong'] as const as label (label)}
      <DropZone as={label} label="Add a {label} attempt" onclick={() => pickAttempt(label)}>
        {label} attempt
      </DropZone>
    {/each}
  </div>
  <RecordAttempt attempts={proof.attempts.map(({ name }) => name)} />
  {#if lessons.length > 0}
    <Disclosure summary="What the attempts taught the draft ({lessons.length})" open={lessons.length <= 3}>
      <ul class="stack small" aria-label="What the attempts taught">
        {#each lessons as lesson, index (index)}<li>{inPlainWords(lesson)}</li>{/each}
      </ul>
    </Disclosure>
  {/if}
</Section>

<style>
  .editedParts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  ul {
    gap: 6px;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }
</style>
