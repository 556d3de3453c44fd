<script lang="ts">
  import Badge from '../ui/Badge.svelte';
  import { plural } from '../ui/plural';
  import { inPlainWords } from '../workbench/plain-words';
  import type { TaskReview } from '../worker/review';

  const NAMES_SHOWN = 12;
  const FAILURES_SHOWN = 3;

  let { review, home, onpick }: { review: TaskReview; home?: string; onpick(home: string): void } = $props();
  const groups = $derived([
    ...review.groups.map((group) => ({ ...group, tone: 'bad' as const })),
    ...(review.passes.length > 0 ? [{ failures: [], runs: review.passes, tone: 'good' as const }] : []),
  ]);
  let showsAll = $state(false);
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
</script>

<section class="stack" aria-label={review.name}>
  <div class="row">
    <h3 class="grow truncate">{review.name}</h3>
    {#if review.rate}
      <span class="muted small" title="95% interval {review.rate.interval.map(percent).join(' to ')}">
        {review.passed} of {review.rate.of} solved ({percent(review.rate.value)})
      </span>
    {/if}
  </div>
  <ul class="stack">
    {#each groups as { failures, runs, tone } (runs[0])}
      {const isCurrent = $derived(runs.includes(home!))}
      <li class={{ current: isCurrent }}>
        <button class="reason" aria-expanded={isCurrent} onclick={() => onpick(runs[0]!)}>
          <Badge {tone}>{plural(runs.length, 'run')}</Badge>
          <span class="grow stack">
            {#if runs.length === 1}<b class="truncate">{runs[0]}</b>{/if}
            {#each failures.slice(0, FAILURES_SHOWN) as { check, found }, index (index)}
              <span>
                <span class="found">{inPlainWords(found)}</span>
                <span class="muted small">Fails: {check}</span>
              </span>
            {:else}Every check passes{/each}
            {#if failures.length > FAILURES_SHOWN}
              <span class="muted small">And {plural(failures.length - FAILURES_SHOWN, 'more check')}</span>
            {/if}
          </span>
        </button>
        {#if isCurrent && runs.length > 1}
          <div class="names small">
            {#each showsAll ? runs : runs.slice(0, NAMES_SHOWN) as run (run)}
              <button class="truncate" aria-pressed={run === home} onclick={() => onpick(run)}>{run}</button>
            {/each}
            {#if !showsAll && runs.length > NAMES_SHOWN}
              <button class="link" onclick={() => (showsAll = true)}>{runs.length - NAMES_SHOWN} more</button>
            {/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  .stack {
    gap: 6px;
  }
  li {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
  }
  .current {
    border-color: var(--accent);
  }
  .reason {
    display: flex;
    gap: 8px;
    width: 100%;
    padding: 8px 10px;
    border-radius: 8px;
    overflow-wrap: anywhere;
  }
  .reason > :global(.badge) {
    justify-content: center;
    min-width: 54px;
  }
  b {
    margin-bottom: -5px;
    font-weight: 550;
  }
  .found {
    display: block;
  }
  .found::first-letter {
    text-transform: uppercase;
  }
  .names {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 0 10px 8px 72px;
  }
  .names button {
    max-width: 100%;
    height: 24px;
    padding: 0 8px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .names [aria-pressed='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
