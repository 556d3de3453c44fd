<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { getBench } from '../bench.svelte';

  const { editor, drafts } = getBench();
  const draft = $derived(drafts.offer);
</script>

{#if draft}
  <Notice tone="accent" role="status">
    There is a newer draft. Updating keeps all that you added, edited, switched off or deleted.
    {#snippet actions()}
      <Button size="small" variant="primary" onclick={() => editor.redraft(draft)}>Update the checks</Button>
      <Button size="small" onclick={() => editor.decline(draft.checks)}>Leave them</Button>
    {/snippet}
  </Notice>
{/if}
