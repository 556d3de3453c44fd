<script lang="ts">
  import { engine } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import BlobImage from '../BlobImage.svelte';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';

  const shots = new Query(
    () => project.ref,
    (ref) => engine.viewScreenshots(ref),
  );
  let enlarged = $state(false);
</script>

{#snippet pair(enlarges: boolean)}
  <div class="pair">
    {#each ['seed', 'end'] as const as state (state)}
      {const blob = $derived(shots.answer?.[state])}
      {const alt = $derived(`The screen at the ${state}`)}
      <figure>
        <figcaption class="eyebrow">{state}</figcaption>
        {#if blob && enlarges}
          <button title="Enlarge" onclick={() => (enlarged = true)}><BlobImage {blob} {alt} /></button>
        {:else if blob}
          <BlobImage {blob} {alt} />
        {:else if shots.answer}
          <p class="muted small">None. Put {state}.png beside the capture’s folders to add one.</p>
        {/if}
      </figure>
    {/each}
  </div>
{/snippet}

<QueryError query={shots} />
<div class="padded">{@render pair(true)}</div>
<Dialog bind:open={enlarged} title="Screenshots" size="full">{@render pair(false)}</Dialog>

<style>
  .padded {
    padding: 12px 14px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
  figcaption {
    margin-bottom: 4px;
  }
  button {
    width: 100%;
    cursor: zoom-in;
  }
</style>
