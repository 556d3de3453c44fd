<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { RestoreStep } from './restore-plan';

  interface Props {
    folderName: string;
    steps: RestoreStep[];
    /** The folder changed after the author was last asked. */
    isAskedAgain: boolean;
    onconfirm(): void;
    onclose(): void;
  }

  const TONES = { overwrite: 'warn', remove: 'bad', 'put back': 'good', leave: 'neutral' } as const;

  let { folderName, steps, isAskedAgain, onconfirm, onclose }: Props = $props();
</script>

<Dialog
  bind:open={() => true, onclose}
  title="Restore the start of “{folderName}”?"
  description="Close the document in its application first. A copy of each file that is overwritten or removed is kept in this browser."
>
  <div class="stack">
    {#if isAskedAgain}<Notice tone="warn">The folder has changed, so look at the list again.</Notice>{/if}
    <ul aria-label="Files to restore">
      {#each steps as { path, action } (path)}
        <li class="row">
          <code class="grow">{path}</code>
          <Badge tone={TONES[action]}>{action === 'leave' ? 'unreadable: left alone' : action}</Badge>
        </li>
      {/each}
    </ul>
  </div>
  {#snippet footer()}
    <Button variant="ghost" onclick={onclose}>Cancel</Button>
    <Button variant="primary" onclick={onconfirm}>Keep a copy and restore</Button>
  {/snippet}
</Dialog>

<style>
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
