<script lang="ts">
  import { Pane, PaneGroup } from 'paneforge';
  import Tabs from '../../ui/Tabs.svelte';
  import type { Overview } from '../../worker/overview';
  import Divider from '../Divider.svelte';
  import Viewer from '../viewer/Viewer.svelte';
  import Changes from './Changes.svelte';
  import Files from './Files.svelte';
  import Screenshots from './Screenshots.svelte';

  const TABS = [
    { value: 'edits', label: 'Edits' },
    { value: 'screenshots', label: 'Screenshots' },
    { value: 'files', label: 'Files' },
  ] as const;

  let { overview }: { overview: Overview } = $props();
  let tab = $state<(typeof TABS)[number]['value']>('edits');
</script>

<section aria-labelledby="change-heading">
  <PaneGroup direction="vertical">
    <Pane defaultSize={46} minSize={5}>
      <Tabs label="Parts of the change" tabs={TABS} bind:value={tab}>
        {#snippet lead()}<h2 id="change-heading">Change</h2>{/snippet}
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
    <Pane defaultSize={54} minSize={12}><Viewer {overview} /></Pane>
  </PaneGroup>
</section>

<style>
  section {
    height: 100%;
  }
</style>
