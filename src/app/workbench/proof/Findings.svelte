<script lang="ts">
  import { openQuestions } from '../../../engine/prove/open-questions';
  import type { Proof } from '../../../engine/prove/types';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { plural } from '../../ui/plural';
  import { getBench } from '../bench.svelte';
  import { withoutIds } from '../plain-words';
  import { adviceOn, type Advice } from './advice';
  import { toggled } from './toggled';

  /** What ships says these, beside the file. */
  const SAID_ELSEWHERE = ['secret', 'unscrubbed'];

  const SAVE = 'Save when you are done.';

  let { proof }: { proof: Proof } = $props();
  const bench = getBench();
  const { editor } = bench;
  const agreeing = $derived(proof.attempts.filter(({ agrees, setAside }) => agrees && !setAside).length);
  const advice = $derived(adviceOn(proof, bench.lookup));
  const refusals = $derived(advice.filter(({ tone }) => tone === 'bad'));
  const open = $derived(openQuestions(bench.drafts.questions, editor.task.choices));
  // Most warnings are about the prompt, so they wait until there is one.
  const hasPrompt = $derived(!refusals.some(({ code }) => code === 'no_prompt'));
  const warnings = $derived(
    advice.filter(({ tone, code }) => hasPrompt && tone === 'warn' && !SAID_ELSEWHERE.includes(code)),
  );
  // A judge is asked only from Setup, so the proof has no verdict of its own on a screen.
  const isGraded = $derived(proof.end.verdict === 'pass' && proof.seed.verdict === 'fail');
</script>

{#snippet list(label: string, items: Advice[])}
  <ul class="stack" aria-label={label}>
    {#each items as { tone, text, check: id, attempt, code }, index (index)}
      {const check = $derived(bench.provedCheck(id))}
      <li>
        <Notice tone={code === 'no_prompt' ? 'accent' : tone}>
          {text}
          {#snippet actions()}
            {#if check}
              <Button size="small" onclick={() => bench.showCard(check, 'open')}>Go to the check</Button>
            {/if}
            {#if attempt && tone === 'bad'}
              <Button
                size="small"
                onclick={() => editor.change(toggled(editor.task, 'set_aside', attempt, true))}
              >
                Set the attempt aside
              </Button>
            {/if}
            {#if code === 'no_save'}
              <Button size="small" onclick={() => editor.addToPrompt(SAVE)}>Add “{SAVE}”</Button>
            {/if}
            {#if /^(reader|no_save|unknown_application)/.test(code)}
              <Button size="small" onclick={() => (bench.tab = 'setup')}>Open Setup</Button>
            {/if}
          {/snippet}
        </Notice>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="stack">
  {#if refusals.length > 0}
    {@render list('What blocks the export', refusals)}
  {:else if bench.instanceRefusals.length > 0}
    <Notice tone="bad">
      {withoutIds(bench.instanceRefusals[0]!)}
      {#snippet actions()}<Button size="small" onclick={() => (bench.tab = 'suite')}>
          Open Suite
        </Button>{/snippet}
    </Notice>
  {:else if bench.readiness === 'proving'}
    <Notice>Proving the instances…</Notice>
  {:else if bench.variations?.some(({ surprise }) => surprise)}
    <Notice tone="warn">It can be exported, but the stress test found results that it grades wrongly.</Notice>
  {:else}
    <Notice tone="good">
      <b>Ready to export.</b>
      {#if isGraded}
        The task fails on the seed and passes on the end{agreeing > 0
          ? `, and agrees with ${plural(agreeing, 'attempt')}`
          : ''}.
      {/if}
    </Notice>
  {/if}
  {#if open[0] && refusals.length === 0}
    <Notice tone="accent">
      {plural(open.length, 'question')} about the prompt {open.length > 1 ? 'are' : 'is'} open.
      <button class="link" onclick={() => bench.showQuestion(open[0]!.id)}>Answer</button>
    </Notice>
  {/if}
  {#if warnings.length > 0}{@render list('Warnings', warnings)}{/if}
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
