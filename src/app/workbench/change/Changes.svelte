<script lang="ts">
  import type { FileChange } from '../../../engine/recommend/types';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { plural } from '../../ui/plural';
  import type { Overview } from '../../worker/overview';
  import { getBench } from '../bench.svelte';
  import Checkpoints from './Checkpoints.svelte';
  import FileChanges from './FileChanges.svelte';

  const FILES_AT_ONCE = 10;

  let { overview }: { overview: Overview } = $props();
  const bench = getBench();
  const named = $derived(new Set(bench.edits.map(({ file }) => file)));
  // A file that its named edits account for wholly has no differences left to list.
  const all = $derived([
    ...[...named]
      .filter((file) => !bench.changes.some((it) => it.file === file))
      .map((file): FileChange => ({ file, role: 'document', kind: 'modified', items: [], more: 0 })),
    ...bench.changes,
  ]);
  const matters = ({ file, role, items }: FileChange): boolean =>
    role === 'document' || named.has(file) || items.some(({ noise }) => !noise);
  const main = $derived(all.filter(matters));
  const others = $derived(all.filter((change) => !matters(change)));
  let shown = $state(FILES_AT_ONCE);
</script>

{#snippet files(changes: FileChange[])}
  {#each changes.slice(0, shown) as change (change.file)}<FileChanges {change} />{/each}
  {#if changes.length > shown}
    <button class="link small more" onclick={() => (shown += FILES_AT_ONCE)}>
      Show more files ({changes.length - shown} left)
    </button>
  {/if}
{/snippet}

<Checkpoints {overview} />
{#if overview.problems.length > 0}
  <div class="note">
    <Notice tone="warn">
      {plural(overview.problems.length, 'file')} could not be read.
      {#each overview.problems.slice(0, 5) as { path, message } (path)}<p>{path}: {message}</p>{/each}
    </Notice>
  </div>
{/if}
{#if main.length === 0 && bench.drafts.query.answer}
  <div class="note">
    <Notice>
      {#if overview.seed === overview.end}
        This capture has one state, which suits a question. Click the value that answers it.
      {:else}
        No document differs between {overview.seed} and {overview.end}. Save the edit before the end is
        recorded, or correct its file’s role under Files.
      {/if}
    </Notice>
  </div>
{/if}
{@render files(main)}
{#if others.length > 0}
  <div class="others">
    <Disclosure summary="{plural(others.length, 'other file')} changed" open={main.length === 0}>
      {@render files(others)}
    </Disclosure>
  </div>
{/if}

<style>
  .note,
  .more {
    margin: 6px 14px;
  }
  .others {
    padding: 4px 0 8px;
  }
  .others > :global(details > summary) {
    gap: 11px;
    margin-inline: 16px;
  }
</style>
