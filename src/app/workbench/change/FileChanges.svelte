<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import type { FileChange } from '../../../engine/recommend/types';
  import Badge from '../../ui/Badge.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { plural } from '../../ui/plural';
  import { getBench } from '../bench.svelte';
  import FilePath from '../FilePath.svelte';
  import ChangeRows from './ChangeRows.svelte';
  import NamedEditRow from './NamedEditRow.svelte';
  import { ROLE_WORDS } from './roles';

  /** Under an edit's sentence, more differences than this are folded away. */
  const UNFOLDED = 6;

  let { change }: { change: FileChange } = $props();
  const bench = getBench();
  const named = $derived(bench.edits.filter(({ file }) => file === change.file));
  const edits = $derived(change.items.filter(({ noise }) => !noise));
  const noise = $derived(change.items.filter(({ noise }) => noise));
</script>

<section>
  <h3>
    <button
      class="row"
      onclick={() =>
        (bench.viewing = { file: change.file, state: change.kind === 'deleted' ? 'seed' : 'end' })}
    >
      <FileText size={15} class="muted" />
      <FilePath path={change.file} />
      {#if change.kind !== 'modified'}
        <Badge tone={change.kind === 'created' ? 'good' : 'bad'}>{change.kind}</Badge>
      {/if}
      {#if change.role !== 'document'}<Badge>{ROLE_WORDS[change.role]}</Badge>{/if}
    </button>
  </h3>
  <ul>
    {#each named as edit, index (index)}<NamedEditRow {edit} />{/each}
  </ul>
  {#if named.length > 0 && named.every(({ checks }) => checks.length === 0) && edits.length > UNFOLDED}
    <div class="noise">
      <Disclosure summary={plural(edits.length + change.more, 'difference')}>
        <ChangeRows items={edits} {change} />
      </Disclosure>
    </div>
  {:else}
    <ChangeRows items={edits} {change} />
  {/if}
  {#if change.more > 0}
    <p class="muted small">And {plural(change.more, 'more difference')}, marked in the document below.</p>
  {/if}
  {#if noise.length > 0}
    <div class="noise">
      <Disclosure
        summary="{plural(noise.length, 'difference')} set aside as noise"
        open={noise.some(({ place }) => bench.drafts.isNoiseByChoice(place))}
      >
        <ChangeRows items={noise} {change} />
      </Disclosure>
    </div>
  {/if}
</section>

<style>
  section {
    padding-bottom: 4px;
  }
  h3 {
    font-weight: normal;
  }
  h3 button {
    width: 100%;
    height: 32px;
    padding: 0 14px 0 15px;
    gap: 11px;
    outline-offset: -2px;
  }
  h3 button:hover {
    background: var(--sunken);
  }
  p {
    padding: 4px 14px 4px 41px;
  }
  .noise :global(summary) {
    gap: 11px;
    margin-inline: 16px;
  }
</style>
