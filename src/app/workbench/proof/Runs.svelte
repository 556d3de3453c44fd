<script lang="ts">
  import { pickRuns, reviewing } from '../../review/reviewing.svelte';
  import Button from '../../ui/Button.svelte';
  import { plural } from '../../ui/plural';
  import DropZone from './DropZone.svelte';
  import Section from './Section.svelte';
</script>

<Section title="Runs">
  {#snippet aside()}
    {#if reviewing.dropped}
      <Button size="small" onclick={() => (reviewing.isOpen = true)}>
        Back to {plural(reviewing.dropped.runs.length, 'run')}
      </Button>
    {/if}
  {/snippet}
  <DropZone as="runs" label="Review a folder of runs" onclick={pickRuns}>Review a folder of runs</DropZone>
</Section>
