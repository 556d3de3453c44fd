<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { autosave } from './autosave.svelte';

  let { reset }: { reset(): void } = $props();
</script>

<div>
  <Notice tone="bad" role="alert">
    This task could not be shown, which is a bug in Checksmith. Your work is as you left it. Please report it,
    with what the browser’s console shows.
    {#snippet actions()}
      <Button size="small" onclick={reset}>Try again</Button>
      <Button size="small" onclick={() => autosave.saveToFile()}>Save project file</Button>
    {/snippet}
  </Notice>
</div>

<style>
  div {
    max-width: 560px;
    margin: 0 auto;
    padding-top: 20vh;
  }
</style>
