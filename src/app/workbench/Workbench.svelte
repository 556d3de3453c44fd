<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import { project } from '../platform/project.svelte';
  import Button from '../ui/Button.svelte';
  import Later from '../ui/Later.svelte';
  import { Bench, setBench } from './bench.svelte';
  import ChangePanel from './change/ChangePanel.svelte';
  import Divider from './Divider.svelte';
  import { editorOf } from './editors';
  import ProofPanel from './proof/ProofPanel.svelte';
  import QueryError from './QueryError.svelte';
  import { handleShortcut } from './shortcuts';
  import ShortcutsDialog from './ShortcutsDialog.svelte';
  import TaskPanel from './task/TaskPanel.svelte';

  const bench = setBench(new Bench(editorOf()));
  const overview = $derived(bench.overview.answer);
  const workingOptions = $derived(bench.overview.error ? bench.overview.question?.options : undefined);

  function takeBackCorrection(): void {
    if (project.capture) project.updateCapture(project.capture.id, { options: workingOptions ?? {} });
  }
</script>

<svelte:window onkeydown={(event) => handleShortcut(event, bench)} />

<div class="workbench">
  <QueryError query={bench}>
    {#if bench.overview.error && Object.keys(project.ref?.options ?? {}).length > 0}
      <Button size="small" onclick={takeBackCorrection}>Take back the correction</Button>
    {:else if overview && !bench.editor.hasTask}
      <Button
        size="small"
        onclick={() => bench.editor.import({ name: 'task', prompt: overview.prompt ?? '', checks: [] })}
      >
        Write the checks by hand
      </Button>
    {/if}
  </QueryError>
  <!-- The side panels are drawn while the worker drafts, so that only the cards are left to draw after it. -->
  {#if overview}
    <PaneGroup direction="horizontal">
      <Pane defaultSize={38} minSize={24}><Later><ChangePanel {overview} /></Later></Pane>
      <Divider label="Width of the first panel" />
      <Pane defaultSize={35} minSize={28}>
        {#if bench.editor.hasTask}<TaskPanel />{:else if !bench.error}<p class="muted" role="status">
            Drafting the checks…
          </p>{/if}
      </Pane>
      <Divider label="Width of the last panel" />
      <Pane defaultSize={27} minSize={20}><Later><ProofPanel {overview} /></Later></Pane>
    </PaneGroup>
  {:else if !bench.error}
    <p class="muted" role="status">Reading {project.ref?.name}…</p>
  {/if}
</div>

<ShortcutsDialog bind:open={bench.showsShortcuts} />

<style>
  .workbench {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--surface);
  }
  p {
    display: grid;
    place-items: center;
    height: 100%;
  }
</style>
