<script lang="ts">
  import type { ShippedFile } from '../../../engine/bundle/shipping';
  import { isOwned } from '../../../engine/capture/roles/owned-paths';
  import { engine } from '../../platform/engine.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { plural } from '../../ui/plural';
  import type { Overview } from '../../worker/overview';
  import { getBench } from '../bench.svelte';
  import FilePath from '../FilePath.svelte';
  import { Query } from '../query.svelte';
  import QueryError from '../QueryError.svelte';
  import BundleFiles from './BundleFiles.svelte';
  import Section from './Section.svelte';
  import { describeSize } from './sizes';
  import { toggled } from './toggled';

  const FIRST_SHOWN = 6;
  const MORE_SHOWN = 50;
  const FATES = {
    'left out': ', so it is left out',
    replaced: ', which ships as a dummy',
    exposed: ' that no dummy can stand for',
  };

  let { overview }: { overview: Overview } = $props();
  const bench = getBench();
  const { editor } = bench;
  const ref = $derived(bench.overview.question);
  const query = new Query(
    () => ref,
    (it) => engine.seedFiles(it),
  );
  const isWorrying = ({ stillNames }: ShippedFile): boolean => stillNames !== undefined;
  const rank = (file: ShippedFile): number => (isWorrying(file) ? 0 : file.path.startsWith('.') ? 2 : 1);
  const files = $derived((query.answer ?? []).toSorted((a, b) => rank(a) - rank(b)));
  const leftOut = $derived(editor.task.leave_out ?? []);
  const ships = ({ path }: ShippedFile): boolean => !isOwned(path, leftOut);
  const shipped = $derived(files.filter(ships));
  const scrubbed = $derived(Object.values(overview.identity).filter(Boolean).join(', '));
  let shown = $state(FIRST_SHOWN);

  function ship(path: string, on: boolean): void {
    editor.change(toggled(editor.task, 'leave_out', path, !on));
  }
</script>

<Section title="What ships">
  {#snippet aside()}
    <span class="muted small">
      {plural(shipped.length, 'seed file')}, {describeSize(shipped.reduce((sum, { size }) => sum + size, 0))}
    </span>
  {/snippet}
  <QueryError {query} />
  {#each overview.secrets
    .filter(({ file }) => !isOwned(file, leftOut))
    .slice(0, shown) as { file, what, fate } (file)}
    <Notice tone={fate === 'exposed' ? 'bad' : 'warn'}>
      {file} holds {what}{FATES[fate]}.
      {#snippet actions()}
        <Button size="small" onclick={() => editor.change(toggled(editor.task, 'allow_secrets', file, true))}>
          It is not real: ship it
        </Button>
      {/snippet}
    </Notice>
  {/each}
  {#each shipped.filter(isWorrying).slice(0, shown) as { path, stillNames } (path)}
    <Notice tone="warn">
      {path} still holds {stillNames}, which cannot be scrubbed from it.
      {#snippet actions()}<Button size="small" onclick={() => ship(path, false)}>
          Leave it out
        </Button>{/snippet}
    </Notice>
  {/each}
  <ul>
    {#each files.slice(0, shown) as file (file.path)}
      <li>
        <label class={['row', { muted: !ships(file) }]}>
          <input
            type="checkbox"
            aria-label="Ship {file.path}"
            checked={ships(file)}
            disabled={!ships(file) && !leftOut.includes(file.path)}
            onchange={(event) => ship(file.path, event.currentTarget.checked)}
          />
          <FilePath path={file.path} />
          {#if file.scrubbed}<Badge tone="accent">scrubbed</Badge>{/if}
          <span class="muted small size">{describeSize(file.size)}</span>
        </label>
      </li>
    {/each}
  </ul>
  {#if files.length > shown}
    <button class="link small" onclick={() => (shown += MORE_SHOWN)}>
      Show more ({files.length - shown} left)
    </button>
  {/if}
  {#if shipped.some((file) => file.scrubbed)}<p class="muted small">
      Scrubbed of {scrubbed || 'authors’ names and secrets'}.
    </p>{/if}
  <Disclosure summary="Every file of the bundle"><BundleFiles /></Disclosure>
</Section>

<style>
  label {
    height: 24px;
    font-size: 12.5px;
  }
  input {
    margin: 0;
  }
  .size {
    flex: none;
  }
</style>
