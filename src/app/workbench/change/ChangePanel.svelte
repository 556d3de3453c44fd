<script lang="ts">
  import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import { Pane, PaneGroup } from 'paneforge';
  import Button from '../../ui/Button.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import type { Overview } from '../../worker/overview';
  import Divider from '../Divider.svelte';
  import TaskViewer from '../viewer/TaskViewer.svelte';
  import Changes from './Changes.svelte';
  import Files from './Files.svelte';
  import Screenshots from './Screenshots.svelte';

  const TABS = [
    { value: 'edits', label: 'Edits' },
    { value: 'screenshots', label: 'Screenshots' },
    { value: 'files', label: 'Files' },
  ] as const;

  const LIST_SIZE = 38;

  let { overview }: { overview: Overview } = $props();
  let list = $state<Pane>();
  let isDocumentLarge = $state(false);
  let tab = $state<(typeof TABS)[number]['value']>('edits');
</script>

<section aria-labelledby="change-heading">
  <PaneGroup direction="vertical">
    <Pane
      bind:this={list}
      defaultSize={LIST_SIZE}
      minSize={5}
      onResize={(size) => (isDocumentLarge = size < 15)}
    >
      <Tabs label="Parts of the change" tabs={TABS} bind:value={tab}>
        {#snippet lead()}<h2 id="change-heading">Change</h2>{/snippet}
        {#snippet tools()}
          <Button
            variant="ghost"
            size="small"
            icon={isDocumentLarge ? ChevronsDown : ChevronsUp}
            label={isDocumentLarge ? 'Show the edits' : 'Enlarge the document'}
            onclick={() => list?.resize(isDocumentLarge ? LIST_SIZE : 5)}
          />
        {/snippet}
        {#snippet children(shown)}
          {#if shown === 'edits'}
            <Changes {overview} />
          {:else if shown === 'screenshots'}
            <Screenshots />
          {:else}
            <Files {overview} />
          {/if}
        {/snippet}
      </Tabs>
    </Pane>
    <Divider label="Height of the document" />
    <Pane defaultSize={100 - LIST_SIZE} minSize={12}><TaskViewer {overview} /></Pane>
  </PaneGroup>
</section>

<style>
  section {
    height: 100%;
  }
</style>
