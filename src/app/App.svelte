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
        <!-- eslint-disable-next-line @typescript-eslint/no-unused-vars -- the error goes to the console, above -->
        {#snippet failed(_, reset)}<Failure {reset} />{/snippet}
      </svelte:boundary>{/key}
  {:else}
    <StartScreen />
  {/if}
</Shell>
