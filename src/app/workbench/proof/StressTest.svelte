<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { groupBy } from '../../../engine/base/tally';
  import { BASIS_WORDS, describeRule } from '../../../engine/prove/policy-words';
  import type { Variation } from '../../../engine/prove/types';
  import { background } from '../../platform/engine.svelte';
  import { reporting } from '../../platform/notices.svelte';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { plural } from '../../ui/plural';
  import { getBench } from '../bench.svelte';
  import { sameChecks } from '../redraft';
  import Section from './Section.svelte';

  const bench = getBench();
  const { editor } = bench;
  let isRunning = $state(false);

  const last = $derived(bench.stress);
  const isStale = $derived(last !== undefined && !bench.variations);
  const variations = $derived(bench.variations ?? []);
  const surprises = $derived(variations.filter(({ surprise }) => surprise));
  const asked = $derived(
    groupBy(
      variations.filter((it) => it.question),
      (it) => it.question!,
    ),
  );
  const freed = $derived(
    groupBy(
      variations.filter((it) => it.freedBy),
      (it) => JSON.stringify(it.freedBy),
    ),
  );
  const expected = $derived(variations.filter((it) => !it.surprise && !it.question && !it.freedBy));
  const count = (label: Variation['label']): number => expected.filter((it) => it.label === label).length;

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    await reporting(async () => {
      await bench.drafts.settle();
      const question = bench.question!;
      bench.stress = { question, report: await background.stressTest(question.ref, question.task) };
    });
    isRunning = false;
  }

  /** One fix often closes several gaps, and is offered once. */
  function byFix(all: Variation[]): Variation[][] {
    const groups: Variation[][] = [];
    for (const variation of all) {
      const { label, fix } = variation;
      const group = groups.find(
        ([first]) =>
          first?.label === label && fix && first.fix && sameChecks(first.fix.task.checks, fix.task.checks),
      );
      if (group) group.push(variation);
      else groups.push([variation]);
    }
    return groups;
  }

  function apply({ task }: NonNullable<Variation['fix']>): void {
    editor.setChecks(task.checks);
    void run();
  }
</script>

<Section title="Stress test">
  {#snippet aside()}
    <Button size="small" icon={Play} aria-keyshortcuts="S" aria-label="Run the stress test" onclick={run}>
      {last ? 'Run again' : 'Run'}
    </Button>
  {/snippet}
  <div class="stack" role="status">
    {#if isRunning}
      <p class="muted small">Making variations of the end, and grading each…</p>
    {:else if !last}
      <p class="muted small">
        Grades wrong and harmless variations of the end, to find what the checks would get wrong.
      </p>
    {:else if isStale}
      <p class="muted small">The task has changed since the last run.</p>
    {:else if variations.length === 0}
      <Notice>There was nothing to vary. The task must pass on the end, and check a file.</Notice>
    {:else if surprises.length === 0}
      <Notice tone="good">
        No surprises: {plural(count('wrong'), 'wrong variation')} failed{count('harmless') > 0
          ? `, and ${plural(count('harmless'), 'harmless one')} passed`
          : ''}.
      </Notice>
    {:else}
      <p class="muted small">
        {plural(surprises.length, 'surprise')} in {plural(variations.length, 'variation')}.
      </p>
    {/if}
  </div>
  {#if !isStale && !isRunning}
    {#each byFix(surprises) as alike, index (index)}
      {const { label, fix } = $derived(alike[0]!)}
      <Notice tone="warn">
        <b>{label === 'wrong' ? 'Wrong, yet passes.' : 'Harmless, yet fails.'}</b>
        {#each alike as { title }, at (at)}<p>{title}</p>{/each}
        {#if fix}<p><b>Fix:</b> {fix.title}</p>{/if}
        {#snippet actions()}
          {#if fix}<Button size="small" onclick={() => apply(fix)}>Apply the fix</Button>{/if}
        {/snippet}
      </Notice>
    {/each}
    {#each asked as [id, alike] (id)}
      <Notice tone="accent">
        <b>May be right, and fails for now.</b>
        {#each alike as { title }, at (at)}<p>{title}</p>{/each}
        {#snippet actions()}
          {#if bench.drafts.questions.some((it) => it.id === id)}
            <Button size="small" onclick={() => bench.showQuestion(id)}>Go to its question</Button>
          {/if}
        {/snippet}
      </Notice>
    {/each}
    {#if freed.size > 0}
      <Disclosure summary="{plural([...freed.values()].flat().length, 'variation')} passed under a rule">
        <ul class="stack small" aria-label="Variations that a rule frees">
          {#each freed as [key, alike] (key)}
            {const rule = $derived(alike[0]!.freedBy!)}
            <li class="rule">
              <b>{describeRule(rule)}</b>
              <span class="muted">From {BASIS_WORDS[rule.basis]}: {rule.reason}.</span>
              {#each alike as { title }, at (at)}<span class="passed">{title}</span>{/each}
            </li>
          {/each}
        </ul>
      </Disclosure>
    {/if}
    {#if expected.length > 0}
      <Disclosure summary="{plural(expected.length, 'variation')} graded as expected">
        <ul class="stack small">
          {#each expected as { title, verdict }, index (index)}
            <li><Check size={13} /><span>{title} <span class="muted">({verdict.verdict})</span></span></li>
          {/each}
        </ul>
      </Disclosure>
    {/if}
  {/if}
</Section>

<style>
  b {
    font-weight: 600;
  }
  b ~ p {
    margin-top: 4px;
  }
  ul {
    gap: 5px;
  }
  li {
    display: flex;
    gap: 5px;
    overflow-wrap: anywhere;
  }
  .rule {
    flex-direction: column;
    gap: 1px;
  }
  .passed {
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
  }
  li :global(svg) {
    margin-top: 2px;
    color: var(--good);
  }
</style>
