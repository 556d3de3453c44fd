<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Task } from '../../../engine/task/schema';
  import { download } from '../../platform/download';
  import { reporting } from '../../platform/notices.svelte';
  import { pickFiles } from '../../start/pickers';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import type { MenuItem } from '../../ui/types';
  import { getBench, type TaskTab } from '../bench.svelte';
  import { importTaskFile } from '../editors';
  import TaskForm from './TaskForm.svelte';

  const TABS: { value: TaskTab; label: string }[] = [
    { value: 'checks', label: 'Checks' },
    { value: 'json', label: 'JSON' },
    { value: 'setup', label: 'Setup' },
    { value: 'suite', label: 'Suite' },
  ];

  const bench = getBench();
  const { editor } = bench;
  const editing = $derived({
    task: editor.task,
    onchange: (task: Task, field?: string) => editor.change(task, field),
  });

  async function redraft(): Promise<void> {
    editor.redraft((await bench.drafts.settle()).task);
  }

  async function importFile(): Promise<void> {
    const [file] = await pickFiles({ accept: '.json,application/json' });
    if (file) await importTaskFile(file);
  }

  function saveFile(): void {
    download(`${editor.task.name || 'task'}.json`, new Blob([`${JSON.stringify(editor.task, null, 2)}\n`]));
  }

  const actions: MenuItem[] = [
    { label: 'Redraft, keeping my edits', onselect: () => void reporting(redraft) },
    { label: 'Start over from the draft', onselect: () => void reporting(() => bench.drafts.startOver()) },
    { heading: '', label: 'Import a task file…', onselect: () => void reporting(importFile) },
    { label: 'Save the task file', onselect: saveFile },
    { heading: '', label: 'Keyboard shortcuts', hint: '?', onselect: () => (bench.showsShortcuts = true) },
  ];
</script>

<section aria-labelledby="task-heading">
  <Tabs label="Parts of the task" tabs={TABS} bind:value={bench.tab}>
    {#snippet lead()}<h2 id="task-heading">Task</h2>{/snippet}
    {#snippet tools()}
      <Button
        variant="ghost"
        size="small"
        icon={Undo}
        label="Undo"
        disabled={!editor.canUndo}
        onclick={() => editor.undo()}
      />
      <Button
        variant="ghost"
        size="small"
        icon={Redo}
        label="Redo"
        disabled={!editor.canRedo}
        onclick={() => editor.redo()}
      />
      <Menu variant="ghost" size="small" icon={Ellipsis} label="Task actions" items={actions} />
    {/snippet}
    {#snippet children(tab)}
      {#if tab === 'checks'}
        <TaskForm />
      {:else if tab === 'json'}
        <Lazy load={() => import('./JsonEditor.svelte')} props={{}} />
      {:else if tab === 'setup'}
        <div><Lazy load={() => import('../../setup/SetupPanel.svelte')} props={editing} /></div>
      {:else}
        <div><Lazy load={() => import('../../suite/SuitePanel.svelte')} props={editing} /></div>
      {/if}
    {/snippet}
  </Tabs>
</section>

<style>
  div {
    padding: 12px 14px 24px;
  }
  section {
    height: 100%;
    background: var(--sunken);
  }
  section :global(.panel-head) {
    background: var(--surface);
  }
</style>
