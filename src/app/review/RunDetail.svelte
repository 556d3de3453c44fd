<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Label, Proposal } from '../../engine/review/proposal';
  import { activity } from '../platform/activity.svelte';
  import { background, engine } from '../platform/engine.svelte';
  import { holdLayer } from '../platform/layers';
  import { RUN_STATE } from '../platform/model';
  import { notices } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import Button from '../ui/Button.svelte';
  import { plural } from '../ui/plural';
  import ItemRow from '../workbench/change/ItemRow.svelte';
  import RowLayout from '../workbench/change/RowLayout.svelte';
  import { editorOf } from '../workbench/editors';
  import FilePath from '../workbench/FilePath.svelte';
  import { Query } from '../workbench/query.svelte';
  import QueryError from '../workbench/QueryError.svelte';
  import Viewer from '../workbench/viewer/Viewer.svelte';
  import type { TaskReview } from '../worker/review';
  import type { Viewing } from '../worker/viewer/types';
  import ProposalView from './ProposalView.svelte';

  const ITEMS_SHOWN = 30;

  let { review, home, onaccept }: { review: TaskReview; home: string; onaccept(): void } = $props();
  const { subject, runs } = $derived(review);
  const group = $derived(review.groups.find((it) => it.runs.includes(home)));
  const ref = $derived({ ...subject.ref, run: runs.find((run) => run.home === home) });
  const query = new Query(
    () => ref,
    (it) => engine.runDifference(it),
  );
  const { edits, changes } = $derived(query.answer ?? { edits: [], changes: [] });
  const files = $derived([...new Set([...edits, ...changes].map(({ file }) => file))]);
  let chosen = $state.raw<Viewing>();
  const viewing = $derived(
    chosen ?? (files[0] === undefined ? undefined : { file: files[0], state: RUN_STATE }),
  );
  let proposal = $state.raw<Proposal>();
  let isProposing = $state(false);

  async function mark(label: Label, homes: string[]): Promise<void> {
    isProposing = true;
    await activity.run('Looking for the smallest change', async () => {
      proposal = await background.proposeRevision(subject, runs, homes, label);
    });
    isProposing = false;
  }

  function accept({ task, attempts }: Proposal): Promise<void> {
    const { id, ref } = subject;
    return activity.run('Keeping the runs as attempts', async () => {
      const layers: string[] = [];
      for (const { home, name } of attempts)
        layers.push(
          holdLayer(
            await background.runLayer(
              ref,
              runs.find((run) => run.home === home)!,
              name,
            ),
          ),
        );
      onaccept();
      editorOf(id).change(task);
      project.addLayers(project.tasks.find((it) => it.id === id)!.captureId, layers);
      proposal = undefined;
      const text = `Kept ${attempts.map(({ name }) => name).join(', ')} among the attempts of ${task.name}.`;
      notices.show({ topic: 'opened', tone: 'good', text });
    });
  }
</script>

<section aria-label="The run">
  <div class="panel-head">
    <h3 class="grow truncate">{home} <span class="muted">against the seed</span></h3>
    {#if review.isInstance}
      <span class="muted small">Only runs with the recorded values can be marked.</span>
    {:else if !proposal}
      <Button size="small" disabled={isProposing} onclick={() => mark(group ? 'right' : 'wrong', [home])}>
        This run is really {group ? 'right' : 'wrong'}
      </Button>
      {#if group && group.runs.length > 1}
        <Button size="small" disabled={isProposing} onclick={() => mark('right', group.runs)}>
          These {plural(group.runs.length, 'run')} are really right
        </Button>
      {/if}
    {/if}
  </div>
  {#if proposal}
    <ProposalView {proposal} onaccept={() => accept(proposal!)} oncancel={() => (proposal = undefined)} />
  {/if}
  <div class="differences">
    <QueryError {query} />
    {#each files as file (file)}
      {const change = $derived(changes.find((it) => it.file === file))}
      <h4 class="row">
        <FilePath path={file} />{#if change && change.kind !== 'modified'}{change.kind}{/if}
      </h4>
      <ul>
        {#each edits.filter((it) => it.file === file) as { sentence }, index (index)}
          <RowLayout icon={Pencil} tone="accent" onshow={() => (chosen = { file, state: RUN_STATE })}>
            <b>{sentence}</b>
          </RowLayout>
        {/each}
        {#each change?.items.slice(0, ITEMS_SHOWN) ?? [] as item, index (index)}
          {const state = $derived(item.kind === 'removed' ? 'seed' : RUN_STATE)}
          <ItemRow
            {item}
            onshow={() => (chosen = { file, state, focus: { pointer: item.pointer, lens: change!.lens } })}
          />
        {/each}
      </ul>
    {:else}
      {#if query.answer}<p class="muted">This run left every document as the seed has it.</p>{/if}
    {/each}
  </div>
  {#if viewing}
    <div class="viewer">
      <Viewer
        {ref}
        {viewing}
        {files}
        states={[RUN_STATE, 'seed', 'end']}
        {changes}
        onview={(next) => (chosen = next)}
      />
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  h3 span,
  h4 {
    font-weight: normal;
  }
  h4,
  p {
    padding: 8px 14px 2px;
  }
  .differences {
    flex: 0 1 auto;
    max-height: 40%;
    overflow: auto;
    padding-bottom: 6px;
  }
  .viewer {
    flex: 1;
    min-height: 120px;
    border-top: 1px solid var(--line);
  }
</style>
