<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import type { SuiteRow } from '../../engine/suite/suite';
  import { TEXT } from '../forms/codecs';
  import TypedField from '../forms/TypedField.svelte';
  import { activity } from '../platform/activity.svelte';
  import { download } from '../platform/download';
  import { background } from '../platform/engine.svelte';
  import { reporting } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import TargetPicker from '../setup/TargetPicker.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/plural';
  import Sampling from './Sampling.svelte';
  import { findStatus, statusOf } from './statuses.svelte';
  import TaskRow from './TaskRow.svelte';

  const COLUMNS = ['Task', 'Status', 'Capture', 'Applications', 'Objective', 'Difficulty', 'Capabilities'];

  let { onclose }: { onclose(): void } = $props();
  let exported = $state.raw<SuiteRow[]>();

  const waiting = $derived(project.tasks.find((entry) => !statusOf(entry)));
  const proved = $derived(project.tasks.filter((entry) => statusOf(entry)?.refusals.length === 0).length);
  const refused = $derived(exported?.filter(({ refusals }) => refusals.length > 0) ?? []);
  const noted = $derived(
    exported?.filter((row) => row.tasks.length > 0 && row.warnings.length + row.dropped.length > 0) ?? [],
  );

  // One task at a time, so that the rows fill in as they are known and closing the dialog stops the work.
  $effect(() => {
    void [project.settings, project.captures];
    if (waiting) untrack(() => void reporting(() => findStatus(waiting)));
  });

  function open(id: string): void {
    project.select(id);
    onclose();
  }

  function exportAll(): Promise<void> {
    exported = undefined;
    return activity.run('Exporting the dataset', async () => {
      const { zip, rows } = await background.exportProject(project.data!);
      if (zip) download(`${project.name}-dataset.zip`, zip);
      exported = rows;
    });
  }
</script>

<Dialog
  bind:open={() => true, onclose}
  size="full"
  title="All tasks"
  description="{plural(project.tasks.length, 'task')} on {plural(
    project.captures.length,
    'capture',
  )}; {proved} proved. Drop more captures, or a folder of them, to add them."
>
  {#if exported}
    <Notice tone={refused.length + noted.length > 0 ? 'warn' : 'good'} role="status">
      Exported {plural(exported.flatMap(({ tasks }) => tasks).length, 'task')}.
      {#each refused as { name, refusals }, index (index)}<p>
          Refused <strong>{name}</strong>: {refusals[0]}
        </p>{/each}
      {#if noted.length > 0}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <dl class="small" tabindex="0">
          {#each noted as { name, warnings, dropped }, index (index)}
            <dt>{name}</dt>
            {#each warnings as warning, index (index)}<dd>{warning}</dd>{/each}
            {#each dropped as { label, reasons }, index (index)}
              <dd>Dropped {label}: {reasons.join(' ')}</dd>
            {/each}
          {/each}
        </dl>
      {/if}
    </Notice>
  {/if}
  <table>
    <thead>
      <tr>
        {#each COLUMNS as column (column)}<th scope="col" class="eyebrow">{column}</th>{/each}
        <th scope="col"><span class="visually-hidden">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      {#each project.tasks as entry (entry.id)}<TaskRow {entry} onopen={() => open(entry.id)} />{/each}
    </tbody>
  </table>
  {#snippet footer()}
    <div class="settings grow">
      <TypedField
        label="Project"
        codec={TEXT}
        value={project.name}
        onchange={(name) => project.update({ name })}
      />
      <span></span>
      {#if project.tasks.some(({ task }) => task?.parameters ?? task?.prompts ?? task?.variants)}<Sampling
        />{/if}
      <TargetPicker />
      <Button variant="primary" icon={Download} onclick={exportAll}>Download dataset</Button>
    </div>
  {/snippet}
</Dialog>

<style>
  table {
    width: 100%;
  }
  th {
    position: sticky;
    top: -4px;
    padding: 8px 10px;
    background: var(--surface);
    text-align: left;
  }
  .settings {
    display: grid;
    grid-template-columns: 240px 1fr;
    grid-auto-columns: minmax(0, max-content);
    grid-auto-flow: column;
    align-items: start;
    gap: 10px;
  }
  /* Level with the fields beside it, which have a label above them. */
  .settings > :global(button) {
    margin-top: 21px;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(25%) 1fr;
    gap: 2px 14px;
    max-height: 28vh;
    margin: 8px 0 0;
    overflow: auto;
  }
  dt {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  dd {
    grid-column: 2;
    margin: 0;
  }
</style>
