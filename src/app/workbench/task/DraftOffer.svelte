<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { getBench } from '../bench.svelte';

  const { editor, drafts } = getBench();
  const checks = $derived(drafts.offer);
</script>

{#if checks}
  <Notice tone="accent" role="status">
    There is a newer draft. Updating keeps all that you added, edited, switched off or deleted.
    {#snippet actions()}
      <Button size="small" variant="primary" onclick={() => editor.redraft(checks)}>Update the checks</Button>
      <Button size="small" onclick={() => editor.decline(checks)}>Leave them</Button>
    {/snippet}
  </Notice>
{/if}
