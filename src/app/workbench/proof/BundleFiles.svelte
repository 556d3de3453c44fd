<script lang="ts">
  import { background } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import { plural } from '../../ui/plural';
  import { getBench } from '../bench.svelte';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import { describeSize } from './sizes';

  const LISTED = 300;
  const PAUSE_MS = 400;

  const bench = getBench();
  const isRefused = $derived(bench.proof.answer?.refusals.length !== 0);
  const query = new Query(
    () =>
      isRefused ? undefined : bench.proof.question && { ...bench.proof.question, settings: project.settings },
    ({ ref, task, settings }) => background.bundleListing(ref, task, settings),
    PAUSE_MS,
  );
  const files = $derived(query.answer ?? []);
</script>

{#if isRefused}
  <p class="muted small">There is no bundle while the export is blocked.</p>
{:else}
  <QueryError {query} />
  <ul class="small" aria-label="Files of the bundle">
    {#each files.slice(0, LISTED) as { path, size } (path)}
      <li class="row">
        <span class="grow truncate" title={path}>{path}</span><span class="muted">{describeSize(size)}</span>
      </li>
    {/each}
  </ul>
  {#if files.length > LISTED}<p class="muted small">And {plural(files.length - LISTED, 'more file')}.</p>{/if}
{/if}

<style>
  li {
    height: 20px;
  }
</style>
