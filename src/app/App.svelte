<script lang="ts">
  import Failure from './platform/Failure.svelte';
  import { loadWorkbench } from './platform/preload';
  import { project } from './platform/project.svelte';
  import Shell from './platform/Shell.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import Lazy from './ui/Lazy.svelte';

  const taskId = $derived(project.entry?.id);
</script>

<Shell>
  {#if project.isOpen}
    {#key `${project.opening} ${taskId}`}
      <svelte:boundary onerror={(error) => reportError(error)}>
        <Lazy load={loadWorkbench} props={{}} />
        {#snippet failed(error, reset)}<Failure {error} {reset} />{/snippet}
      </svelte:boundary>{/key}
  {:else}
    <StartScreen />
  {/if}
</Shell>
