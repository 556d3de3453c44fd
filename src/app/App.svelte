<script lang="ts">
  import { loadWorkbench } from './platform/preload';
  import { project } from './platform/project.svelte';
  import Shell from './platform/Shell.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import Lazy from './ui/Lazy.svelte';

  const taskId = $derived(project.entry?.id);
</script>

<Shell>
  {#if project.isOpen}
    {#key taskId}<Lazy load={loadWorkbench} props={{}} />{/key}
  {:else}
    <StartScreen />
  {/if}
</Shell>
