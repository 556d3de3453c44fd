<script lang="ts">
  import type { Finding, Proof } from '../../../engine/prove/types';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { plural } from '../../ui/plural';
  import type { Tone } from '../../ui/types';
  import { getBench } from '../bench.svelte';
  import { toggled } from './toggled';

  let { proof }: { proof: Proof } = $props();
  const bench = getBench();
  const { editor } = bench;
  const agreeing = $derived(proof.attempts.filter(({ agrees }) => agrees).length);
  // What ships says these beside the file.
  const warnings = $derived(proof.warnings.filter(({ code }) => code !== 'secret' && code !== 'unscrubbed'));
</script>

{#snippet finding({ message, check: id, attempt, code }: Finding, tone: Tone)}
  {const check = $derived(bench.provedCheck(id))}
  <li>
    <Notice {tone}>
      {message}
      {#snippet actions()}
        {#if check}<Button size="small" onclick={() => bench.showCard(check, 'open')}>
            Go to the check
          </Button>{/if}
        {#if attempt && tone === 'bad'}
          <Button
            size="small"
            onclick={() => editor.change(toggled(editor.task, 'set_aside', attempt, true))}
          >
            Set the attempt aside
          </Button>
        {/if}
        {#if /^(reader|no_save|unknown_application)/.test(code)}
          <Button size="small" onclick={() => (bench.tab = 'setup')}>Open Setup</Button>
        {/if}
      {/snippet}
    </Notice>
  </li>
{/snippet}

<div class="stack">
  {#if proof.refusals.length === 0}
    <Notice tone="good">
      <b>Ready to export.</b>
      The task fails on the seed and passes on the end{agreeing > 0
        ? `, and agrees with ${plural(agreeing, 'attempt')}`
        : ''}.
    </Notice>
  {:else}
    <ul class="stack" aria-label="What blocks the export">
      {#each proof.refusals as refusal, index (index)}{@render finding(refusal, 'bad')}{/each}
    </ul>
  {/if}
  {#if warnings.length > 0}
    <ul class="stack" aria-label="Warnings">
      {#each warnings as warning, index (index)}{@render finding(warning, 'warn')}{/each}
    </ul>
  {/if}
</div>

<style>
  div {
    padding: 12px 14px;
  }
  .stack {
    gap: 6px;
  }
  b {
    font-weight: 600;
  }
</style>
