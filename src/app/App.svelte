<script lang="ts">
  import { project } from './platform/project.svelte';
  import Shell from './platform/Shell.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import Lazy from './ui/Lazy.svelte';

  const loadWorkbench = () => import('./workbench/Workbench.svelte');

  // Fetched while the author chooses a capture. If that fails, Lazy tries again and says so.
  $effect(() => {
    const timer = setTimeout(() => loadWorkbench().catch(() => {}), 1500);
    return () => clearTimeout(timer);
  });
</script>

<Shell>
  {#if project.isOpen}
    <Lazy load={loadWorkbench} props={{}} />
  {:else}
    <StartScreen />
  {/if}
</Shell>
