<script lang="ts">
  import type { Verdict } from '../../../engine/grade/types';
  import { reporting } from '../../platform/notices.svelte';
  import type { Label } from '../../start/attempts';
  import Button from '../../ui/Button.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { getBench } from '../bench.svelte';
  import { moveAttempt } from '../capture-edits';
  import { inPlainWords } from '../plain-words';
  import { toggled } from './toggled';

  /** Only an attempt has a label. */
  let { name, verdict, label }: { name: string; verdict: Verdict; label?: Label } = $props();
  const bench = getBench();
  const { editor } = bench;
  const failures = $derived(verdict.checks.filter(({ passed }) => !passed));
  const file = $derived(bench.fileAtHand);

  function show(file: string): void {
    bench.viewing = { file, state: name };
    const failed = bench.provedCheck(failures[0]?.id);
    if (failed) bench.showPlaceOf(failed, name);
  }
</script>

<div class="stack small" role="group" aria-label="Why {name} gets its verdict">
  <ul class="stack">
    {#each failures as { id, description } (id)}
      <li>{inPlainWords(description)}</li>
    {:else}
      <li>{verdict.reason ?? `Every check passes on ${name}.`}</li>
    {/each}
  </ul>
  <div class="row">
    {#if file}<Button size="small" onclick={() => show(file)}>Show its document</Button>{/if}
    {#if label}
      {const other = $derived(label === 'right' ? 'wrong' : 'right')}
      <Button size="small" onclick={() => reporting(() => moveAttempt(bench, name, other))}>
        Label it {other}
      </Button>
      <Button size="small" onclick={() => reporting(() => moveAttempt(bench, name, null))}>Remove it</Button>
      <Switch
        label="Set aside"
        checked={editor.task.set_aside?.includes(name) ?? false}
        onchange={(on) => editor.change(toggled(editor.task, 'set_aside', name, on))}
      />
    {/if}
  </div>
</div>

<style>
  div.stack {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
  .row {
    flex-wrap: wrap;
    gap: 6px;
  }
  .stack {
    gap: 6px;
  }
</style>
