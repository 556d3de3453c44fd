<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { recorder } from '../record/recorder.svelte';
  import { reviewing } from '../review/reviewing.svelte';
  import { attemptQuestion } from '../start/attempt-question.svelte';
  import DropLayer from '../start/DropLayer.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { autosave } from './autosave.svelte';
  import { begin, handleShortcut, warnBeforeLoss } from './lifecycle';
  import Messages from './Messages.svelte';
  import { loadProjectBar, preload } from './preload';
  import { project } from './project.svelte';

  let { children }: { children: Snippet } = $props();

  const begun = begin();
  // Once the first screen is painted.
  void begun.then(() => requestAnimationFrame(() => setTimeout(preload)));

  $effect(() => {
    if (!project.data) return;
    preload();
    void untrack(() => autosave.flush());
  });
</script>

<svelte:head><title>{project.isOpen ? `${project.name} · Checksmith` : 'Checksmith'}</title></svelte:head>
<svelte:window
  onkeydown={handleShortcut}
  onbeforeunload={warnBeforeLoss}
  onpagehide={() => autosave.secureNow()}
/>

{#await begun then}
  <div class="shell">
    {#if project.isOpen}
      <header><Lazy load={loadProjectBar} props={{}} /></header>
    {/if}
    <main>{@render children()}</main>
  </div>
  {#if project.isOpen && !recorder.isOpen}<div class="toasts"><Messages /></div>{/if}
  {#if recorder.isOpen}<Lazy load={() => import('../record/RecordDialog.svelte')} props={{}} />{/if}
  {#if attemptQuestion.pending}<Lazy load={() => import('../start/AttemptDialog.svelte')} props={{}} />{/if}
  {#if reviewing.isOpen && reviewing.dropped}
    {#key reviewing.dropped}<Lazy load={() => import('../review/ReviewDialog.svelte')} props={{}} />{/key}
  {/if}
  <DropLayer />
{/await}

<style>
  .shell {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    flex: none;
    height: 44px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  main {
    flex: 1;
    min-height: 0;
  }
  .toasts {
    --message-shadow: var(--shadow-float);
    position: fixed;
    bottom: 16px;
    left: 16px;
    z-index: 40;
    width: min(420px, 90vw);
  }
</style>
